#include "widgets/play/mark_layer.h"

#include "editor-core/document/text.h"
#include "widgets/editor/editor.h"

#include <QPainterPath>
#include <QRegularExpression>

namespace tactus {
namespace {

constexpr int markSide = 17;

/// Marks too close to tell apart, shown as the one that matters most.
struct MarkCluster {
    const PlayMark* chief = nullptr;
    std::size_t count = 0;
};

bool isTickedOff(const PlayMark& mark, const PlayLog& log) {
    return mark.kind == PlayMark::Kind::Note && log.notes()[mark.stop.note].response.isDone;
}

std::size_t weightOf(const PlayMark& mark, const PlayLog& log) {
    return isTickedOff(mark, log) ? 0 : 1 + mark.replays.size();
}

/// Cells are fixed to the song, so that scrolling never regroups them.
std::vector<MarkCluster> clustersOf(const PlayLog& log, TimeSpan span, Seconds cell, bool wantsNotes) {
    std::vector<MarkCluster> clusters;
    double lastCell = 0;
    const Seconds first = cell * std::floor(span.start / cell);
    for (auto mark = std::ranges::lower_bound(log.marks(), first, {}, &PlayMark::time);
         mark != log.marks().end() && mark->time <= span.end; ++mark) {
        if ((mark->kind == PlayMark::Kind::Note) != wantsNotes) continue;
        const double ownCell = std::floor(mark->time / cell);
        if (std::exchange(lastCell, ownCell) != ownCell || clusters.empty()) clusters.push_back({&*mark});
        MarkCluster& cluster = clusters.back();
        cluster.count += std::max<std::size_t>(1, mark->replays.size());
        if (weightOf(*mark, log) > weightOf(*cluster.chief, log)) cluster.chief = &*mark;
    }
    return clusters;
}

std::vector<MarkCluster> visibleClusters(const Viewport& viewport, const Editor& editor, bool wantsNotes) {
    const int side = viewport.px(markSide);
    return clustersOf(editor.plays(), viewport.visible(side), viewport.durationOf(side), wantsNotes);
}

QPoint centreOf(const Viewport& viewport, const PlayMark& mark) {
    const double rows = mark.kind == PlayMark::Kind::Note ? 1.8 : 0.7;
    return viewport.point(viewport.along(mark.time), viewport.waveform.from + viewport.px(rows * markSide));
}

bool isStale(const PlayMark& mark, const Editor& editor) {
    return mark.kind != PlayMark::Kind::Note && eventOf(mark.mishap, editor.chart()) == LineId::None;
}

/// A miss is round, damage is a diamond and a note a speech bubble; one that is stale or done is grey.
QImage markSprite(PlayMark::Kind kind, std::size_t count, bool isGrey, int side) {
    const QString text = count > 99 ? "99" : count > 1 ? QString::number(count) : "";
    const std::string name = fmt::format("play mark {} {} {}", int(kind), text.toStdString(), isGrey);
    return sprite(name, QSize(side, side) * 1.3, [&](QPainter& painter) {
        const double r = side / 2.0;
        painter.setBrush(QColor(isGrey ? blended(colour::field, colour::dimText, 0.7) : colourOf(kind)));
        if (kind == PlayMark::Kind::Miss) painter.drawEllipse(QPointF(), r, r);
        if (kind == PlayMark::Kind::Damage)
            painter.drawPolygon(QPolygonF({{0, -1.25 * r}, {1.25 * r, 0}, {0, 1.25 * r}, {-1.25 * r, 0}}));
        if (kind == PlayMark::Kind::Note) {
            painter.drawRoundedRect(QRectF(-r, -0.8 * r, 2 * r, 1.6 * r), r / 3, r / 3);
            painter.drawPolygon(QPolygonF({{-0.4 * r, 0.7 * r}, {0, 1.25 * r}, {0.4 * r, 0.7 * r}}));
        }
        painter.setPen(QPen(QColor(colour::field), r / 4, Qt::SolidLine, Qt::RoundCap));
        QFont font = painter.font();
        font.setPixelSize(int(1.25 * r));
        font.setBold(true);
        painter.setFont(font);
        const double arm = 0.36 * r;
        if (!text.isEmpty() || kind == PlayMark::Kind::Damage)
            painter.drawText(QRectF(-side, -r, 2 * side, side), Qt::AlignCenter, text.isEmpty() ? "!" : text);
        else if (kind == PlayMark::Kind::Miss)
            painter.drawLines(QList<QLineF>{{-arm, -arm, arm, arm}, {-arm, arm, arm, -arm}});
        else if (isGrey)
            painter.drawLines(QList<QLineF>{{-r / 2, 0, -r / 8, r / 3}, {-r / 8, r / 3, r / 2, -r / 3}});
        else
            painter.drawLines(QList<QLineF>{{-r / 2, -r / 4, r / 2, -r / 4}, {-r / 2, r / 4, r / 4, r / 4}});
    });
}

void paintNoteText(Canvas& canvas, const Viewport& viewport, const PlayMark& mark, const LoggedNote& note,
                   int limit) {
    // Clear of the playhead, which lies on a note that is visited.
    const int lift = viewport.isHorizontal() ? 0 : canvas.px(11);
    const QPoint start = centreOf(viewport, mark) + QPoint(canvas.px(markSide * 0.8), -lift);
    const int room = viewport.isHorizontal() ? limit - canvas.px(markSide) - start.x() : canvas.px(260);
    if (room < canvas.px(40)) return;
    const QString text =
        QFontMetrics(canvas.font(TextStyle::Normal))
            .elidedText(wordsOf(note, 200).simplified(), Qt::ElideRight, std::min(room, canvas.px(360)));
    const QImage label = canvas.label(text.toStdString(), colour::text);
    canvas.fill(Canvas::place(label.size(), start, Qt::AlignLeft).adjusted(-2, 0, 2, 0),
                translucent(colour::field, 0.85));
    canvas.draw(label, start, Qt::AlignLeft);
}

} // namespace

QRgb colourOf(PlayMark::Kind kind) {
    constexpr std::array<QRgb, 3> colours{0xff7cc7ff, 0xffffa23e, 0xffff5d8f};
    return colours[std::size_t(kind)];
}

QString testerName(const std::string& tester) {
    return tester.empty() ? QObject::tr("You") : qString(tester).left(60).simplified();
}

QString wordsOf(const LoggedNote& note, std::size_t mostBytes) {
    static const QRegularExpression stamp(
        R"(^[*`]*\d+:\d\d[\d:.]*[*`]*(?:[ _-]?\([\d,| ]*\))?[*`]*(?:\s*[-:\x{2013}\x{2014}]\s+|\s+(?=\p{L})))");
    QString text = qString(atMostBytes(note.text, mostBytes));
    return note.isOfReview && !note.stamps.empty() ? text.remove(stamp) : text;
}

QString describe(const PlayMark& mark, const Editor& editor) {
    const PlayLog& log = editor.plays();
    if (mark.kind == PlayMark::Kind::Note) {
        const LoggedNote& note = log.notes()[mark.stop.note];
        return testerName(note.tester) + ": " + wordsOf(note);
    }
    QStringList testers;
    for (const std::size_t index : mark.replays) testers << testerName(log.records().replays[index].tester);
    testers.removeDuplicates();
    const QString what = mark.kind == PlayMark::Kind::Miss ? QObject::tr("Missed") : QObject::tr("Hurt");
    const std::size_t plays = std::max(mark.replays.size(), log.countPlaysAt(mark.time));
    const QString text =
        plays == 1 ? what : QObject::tr("%1 in %2 of %3 plays").arg(what).arg(mark.replays.size()).arg(plays);
    return text + ": " + testers.join(", ") + (isStale(mark, editor) ? QObject::tr(". Edited since") : "");
}

void paintPlayMarks(Canvas& canvas, const Viewport& viewport, const Editor& editor) {
    for (const bool areNotes : {false, true}) {
        const std::vector<MarkCluster> clusters = visibleClusters(viewport, editor, areNotes);
        for (std::size_t i = 0; i < clusters.size(); ++i) {
            const PlayMark& mark = *clusters[i].chief;
            const bool isGrey = isStale(mark, editor) || isTickedOff(mark, editor.plays());
            const int along = viewport.along(mark.time);
            const int half = canvas.px(3);
            if (!isGrey)
                canvas.fill(viewport.rect(along - half, along + half + 1,
                                          {viewport.waveform.from, viewport.field.to}),
                            translucent(colourOf(mark.kind), 0.13));
            canvas.draw(markSprite(mark.kind, clusters[i].count, isGrey, canvas.px(markSide)),
                        centreOf(viewport, mark));
            if (areNotes && !isGrey)
                paintNoteText(canvas, viewport, mark, editor.plays().notes()[mark.stop.note],
                              i + 1 < clusters.size() ? viewport.along(clusters[i + 1].chief->time)
                                                      : viewport.length());
        }
    }
}

void paintPlayMarkBars(Canvas& canvas, const Viewport& overview, const Editor& editor) {
    const int width = overview.px(3);
    const auto clusters = [&](bool areNotes) {
        return clustersOf(editor.plays(), overview.visible(), overview.durationOf(width), areNotes);
    };
    const std::vector<MarkCluster> mishaps = clusters(false);
    const std::size_t most = mishaps.empty() ? 1 : std::ranges::max(mishaps, {}, &MarkCluster::count).count;
    for (const auto& [chief, count] : mishaps) {
        const int height =
            std::max(overview.px(6), int(count * overview.field.size() / std::max<std::size_t>(most, 3)));
        const int along = overview.along(chief->time) - width / 2;
        canvas.fill(overview.rect(along, along + width, {overview.field.from, overview.field.from + height}),
                    isStale(*chief, editor) ? colour::dimText : colourOf(chief->kind));
    }
    for (const MarkCluster& notes : clusters(true))
        canvas.draw(
            markSprite(PlayMark::Kind::Note, 1, isTickedOff(*notes.chief, editor.plays()), overview.px(10)),
            overview.point(overview.along(notes.chief->time), overview.ruler.middle()));
}

const PlayMark* playMarkAt(const Viewport& viewport, QPoint pixel, const Editor& editor) {
    if (!viewport.waveform.contains(viewport.acrossOf(pixel))) return nullptr;
    const PlayMark* found = nullptr;
    int nearest = viewport.px(markSide * 0.8);
    for (const bool areNotes : {false, true}) {
        for (const MarkCluster& cluster : visibleClusters(viewport, editor, areNotes)) {
            const int distance = (centreOf(viewport, *cluster.chief) - pixel).manhattanLength();
            if (distance <= nearest) std::tie(found, nearest) = std::pair(cluster.chief, distance);
        }
    }
    return found;
}

} // namespace tactus
