#include "widgets/editor/dismissals.h"

#include "widgets/look/theme.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSettings>

namespace tactus {
namespace {

QString dismissalsKey(const std::filesystem::path& file) {
    std::error_code error;
    const QByteArray name =
        QByteArray::fromStdString(std::filesystem::weakly_canonical(file, error).string());
    return "dismissed/" + QCryptographicHash::hash(name, QCryptographicHash::Sha1).toHex();
}

/// Figures change as the user works, but those in a quoted name stay.
QString gistOf(const Problem& problem) {
    static const QRegularExpression figures(R"("[^"]*"(*SKIP)(*FAIL)|\b[\d.:]*\d)");
    return qString(problem.message).remove(figures);
}

} // namespace

Dismissals::Dismissals(const std::filesystem::path& file) {
    for (const QString& text : QSettings().value(dismissalsKey(file)).toStringList()) {
        bool hasTime = false;
        const Seconds time{text.section('|', 1, 1).toDouble(&hasTime)};
        m_entries.push_back({text.section('|', 0, 0).toStdString(),
                             hasTime ? std::optional(time) : std::nullopt,
                             {text.section('|', 2, 2).toDouble()},
                             text.section('|', 3)});
    }
}

void Dismissals::save(const std::filesystem::path& file) const {
    const auto exact = [](double value) { return QString::number(value, 'g', 15); };
    QStringList texts;
    for (const Entry& entry : m_entries)
        texts << QStringList{qString(entry.rule), entry.time ? exact(entry.time->value) : "",
                             exact(entry.beat.value), entry.words}
                     .join('|');
    texts.empty() ? QSettings().remove(dismissalsKey(file))
                  : QSettings().setValue(dismissalsKey(file), texts);
}

bool Dismissals::Entry::covers(const Problem& problem, const TempoMap& tempo) const {
    if (problem.rule != rule) return false;
    if (!time) return words.isEmpty() || (!problem.time && words == gistOf(problem));
    const auto isNear = [&](Seconds moment) { return std::abs((*problem.time - moment).milliseconds()) < 2; };
    return problem.time && (isNear(*time) || isNear(tempo.secondsAt(beat)));
}

bool Dismissals::covers(const Problem& problem, const TempoMap& tempo) const {
    return std::ranges::any_of(m_entries, [&](const Entry& entry) { return entry.covers(problem, tempo); });
}

void Dismissals::add(const Problem& problem, const TempoMap& tempo) {
    m_entries.push_back({std::string(problem.rule), problem.time,
                         tempo.beatAt(problem.time.value_or(Seconds{})),
                         problem.time ? QString() : gistOf(problem)});
}

void Dismissals::addRule(std::string_view rule) {
    m_entries.push_back({std::string(rule)});
}

void Dismissals::remove(const Problem& problem, const TempoMap& tempo) {
    std::erase_if(m_entries, [&](const Entry& entry) { return entry.covers(problem, tempo); });
}

} // namespace tactus
