#include "widgets/arrows/courses/endless.h"

#include "editor-core/arrows/game/rush.h"
#include "widgets/arrows/scene_painting.h"
#include "widgets/arrows/stage/stage.h"

#include <QLocale>
#include <QRandomGenerator>
#include <QSettings>

namespace tactus::arrows::courses {
namespace {

QString endlessScoreText(qint64 score) {
    return QLocale(QLocale::English).toString(score);
}

int roundOf(const Play& play) {
    return std::max(1, dynamic_cast<const Rush&>(play).courseDriver().begun());
}

} // namespace

Endless::Endless(const Game& game) : m_game(&game) {}

QString Endless::settingsKey() const {
    return "endless/best-" + qString(m_game->name);
}

std::shared_ptr<const Chart> Endless::deal() {
    m_best = QSettings().value(settingsKey()).toLongLong();
    return endlessLevel(*m_game, QRandomGenerator::global()->generate());
}

void Endless::keepScore(const Play& play) const {
    QSettings settings;
    if (play.tally().score > settings.value(settingsKey()).toLongLong())
        settings.setValue(settingsKey(), qint64(play.tally().score));
}

void Endless::paint(Canvas& canvas, const Play& play) {
    const auto& rush = dynamic_cast<const Rush&>(play);
    Scene scene = rush.scene();
    if (!scene.course) return canvas.fill(canvas.bounds(), stageDark);
    scene.course->followsCourse = true;
    paintScene(canvas, rush.chart(), {}, scene);
}

QStringList Endless::tags(const Play& play) const {
    return {QObject::tr("Round %1").arg(roundOf(play)),
            m_best > 0 ? QObject::tr("Best %1").arg(endlessScoreText(m_best)) : QString()};
}

Summary Endless::summary(const Play& play) const {
    const qint64 score = play.tally().score;
    return {.grade = score > m_best ? "★" : "",
            .figures = {
                {"Score", endlessScoreText(score).toStdString()},
                {score > m_best ? "Your best before" : "Your best", endlessScoreText(m_best).toStdString()},
                {"Reached round", std::to_string(roundOf(play))},
                {"Gems", std::to_string(dynamic_cast<const Rush&>(play).gems())}}};
}

} // namespace tactus::arrows::courses
