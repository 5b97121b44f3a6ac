#include "widgets/start/set_list.h"

#include "widgets/look/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <fmt/format.h>

namespace tactus {
namespace {

constexpr int setRowHeight = 72;
constexpr QSize setPictureSize(96, 56);

QRgb colourOfKind(ListedKind kind) {
    constexpr std::array<QRgb, 6> colours{0xff62d98b, 0xffff7ab8,     0xffffa25c,
                                          0xff66c7ff, colour::accent, colour::dimText};
    return colours[std::size_t(kind)];
}

QFont setRowFont(int pixelSize, bool isBold = false) {
    QFont font;
    font.setPixelSize(pixelSize);
    font.setBold(isBold);
    return font;
}

QRect textAreaOfSet(const QRect& row) {
    return row.adjusted(setPictureSize.width() + 22, 9, -12, -9);
}

} // namespace

class SetList::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(SetList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, setRowHeight};
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        m_list.paintRow(*painter, option.rect, index.row(), option.state.testFlag(QStyle::State_MouseOver));
        painter->restore();
    }

private:
    SetList& m_list;
};

SetList::SetList(std::function<void(const std::filesystem::path&)> open)
    : RowList([this](int row, int role) { return rowData(row, role); }), m_open(std::move(open)) {
    setObjectName("sets");
    setAccessibleName(tr("Mapsets and levels"));
    setItemDelegate(new Delegate(*this));
    setFocusPolicy(Qt::NoFocus);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalScrollBar()->setSingleStep(setRowHeight / 3);
}

QVariant SetList::rowData(int row, int role) const {
    if (row >= std::ssize(m_matches)) return {};
    const auto& [set, chart] = m_matches[row];
    const ListedChart& marked = set->charts[chart];
    if (role == Qt::DisplayRole)
        return qString(fmt::format("{} [{}] {}", set->title, marked.name, nameOf(marked.kind)));
    return role == Qt::ToolTipRole ? asRichText(qString(set->folder)) : QVariant();
}

void SetList::showMatches(std::vector<Catalogue::Match> matches, bool keepsMark) {
    const auto marked = keepsMark ? m_marked : std::nullopt;
    const int markedTop = visualRect(currentIndex()).top();
    const int scrolled = verticalScrollBar()->value();
    m_matches = std::move(matches);
    setRowCount(int(m_matches.size()));
    int row = 0;
    for (int i = 0; marked && i < std::ssize(m_matches); ++i) {
        const ListedSet& set = *m_matches[i].set;
        if (set.folder != marked->first) continue;
        const auto chart = std::ranges::find(set.charts, marked->second, &ListedChart::file);
        if (chart != set.charts.end())
            std::tie(row, m_matches[i].chart) = std::pair(i, chart - set.charts.begin());
    }
    setCurrentIndex(model()->index(row, 0));
    m_marked = marked;
    // Sets that arrive above the mark do not move it on the screen.
    verticalScrollBar()->setValue(marked ? row * setRowHeight - markedTop : keepsMark ? scrolled : 0);
}

void SetList::noteMark() {
    if (!currentIndex().isValid()) return;
    const auto& [set, chart] = m_matches[currentIndex().row()];
    m_marked.emplace(set->folder, set->charts[chart].file);
}

void SetList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    RowList::currentChanged(current, previous);
    noteMark();
}

bool SetList::stepChart(int way) {
    if (!currentIndex().isValid()) return false;
    auto& [set, chart] = m_matches[currentIndex().row()];
    if (chart + way >= set->charts.size()) return false;
    chart += way;
    noteMark();
    update(currentIndex());
    return true;
}

void SetList::openMarked() {
    if (!currentIndex().isValid()) return;
    const auto& [set, chart] = m_matches[currentIndex().row()];
    m_open(set->pathOf(chart));
}

std::optional<std::size_t> SetList::chartAt(QPoint point) const {
    const QModelIndex index = indexAt(point);
    if (!index.isValid()) return std::nullopt;
    for (const Chip& chip : chipsOf(index.row(), visualRect(index))) {
        if (chip.rect.contains(point)) return chip.chart;
    }
    return std::nullopt;
}

void SetList::mouseMoveEvent(QMouseEvent* event) {
    RowList::mouseMoveEvent(event);
    viewport()->setCursor(indexAt(event->pos()).isValid() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void SetList::mouseReleaseEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    RowList::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || !index.isValid() || index != currentIndex()) return;
    std::size_t& chart = m_matches[index.row()].chart;
    chart = chartAt(event->pos()).value_or(chart);
    openMarked();
}

std::vector<SetList::Chip> SetList::chipsFrom(const ListedSet& set, std::size_t first, QRect room) const {
    constexpr int roomForCount = 36;
    const QFontMetrics metrics(setRowFont(12));
    std::vector<Chip> chips;
    const auto add = [&](std::optional<std::size_t> chart, const QString& text, int padding, QRgb tint) {
        const int width = metrics.horizontalAdvance(text) + padding;
        chips.push_back({chart, text, {room.left(), room.top(), width, room.height()}, tint});
        room.setLeft(room.left() + width + 5);
    };
    std::size_t chart = first;
    for (; chart < set.charts.size(); ++chart) {
        const ListedKind kind = set.charts[chart].kind;
        const QString name = metrics.elidedText(qString(set.charts[chart].name), Qt::ElideMiddle, 170);
        const bool startsKind = chart == first || kind != set.charts[chart - 1].kind;
        const QString kindName = startsKind ? (chart == first ? "" : "  ") + qString(nameOf(kind)) : "";
        if (chart > first && metrics.horizontalAdvance(kindName + name) + 26 + roomForCount > room.width())
            break;
        if (startsKind) add({}, kindName, 3, colourOfKind(kind));
        add(chart, name, 16, colourOfKind(kind));
    }
    if (const std::size_t hidden = set.charts.size() - (chart - first); hidden > 0)
        add({}, QString(" +%1").arg(hidden), 2, colour::dimText);
    return chips;
}

/// They begin late enough for the marked chart to show.
std::vector<SetList::Chip> SetList::chipsOf(int row, const QRect& rect) const {
    const Catalogue::Match& match = m_matches[row];
    QRect room = textAreaOfSet(rect);
    room.setTop(room.bottom() - 22);
    constexpr std::size_t mostInRow = 40;
    for (std::size_t first = match.chart - std::min(match.chart, mostInRow);; ++first) {
        std::vector<Chip> chips = chipsFrom(*match.set, first, room);
        if (std::ranges::find(chips, std::optional(match.chart), &Chip::chart) != chips.end()) return chips;
    }
}

void SetList::paintPicture(QPainter& painter, const QRect& rect, const ListedSet& set) {
    const double scale = devicePixelRatio();
    if (const QImage picture = m_thumbnails.of(set, rect.size() * scale); !picture.isNull()) {
        QBrush brush(picture);
        brush.setTransform(QTransform::fromTranslate(rect.left(), rect.top()).scale(1 / scale, 1 / scale));
        painter.setBrush(brush);
        painter.drawRoundedRect(rect, 6, 6);
        return;
    }
    // A colour of its own, to know it again by.
    const int hue = int(qHash(qString(set.title), 0) % 360);
    QLinearGradient wash(rect.topLeft(), rect.bottomRight());
    wash.setStops({{0, QColor::fromHsl(hue, 90, 78)}, {1, QColor::fromHsl((hue + 40) % 360, 90, 44)}});
    painter.setBrush(wash);
    painter.drawRoundedRect(rect, 6, 6);
    icon(set.charts.front().kind == ListedKind::Level ? "arrow-up-circle-fill" : "music-note-beamed",
         QColor::fromHsl(hue, 110, 160).rgb())
        .paint(&painter, QRect(rect.center() - QPoint(10, 10), QSize(22, 22)));
}

void SetList::paintRow(QPainter& painter, const QRect& rect, int row, bool isHovered) {
    const ListedSet& set = *m_matches[row].set;
    const bool isMarked = row == currentIndex().row();
    const QRgb back = isMarked    ? blended(colour::field, colour::accent, 0.16)
                      : isHovered ? colour::window
                                  : colour::field;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(back));
    painter.drawRoundedRect(rect.adjusted(0, 1, -2, -1), 8, 8);
    paintPicture(painter, {rect.topLeft() + QPoint(8, 8), setPictureSize}, set);

    QRect line = textAreaOfSet(rect);
    const int baseline = line.top() + 18;
    for (const auto& [text, font, tint] :
         {std::tuple(qString(set.title), setRowFont(15, true), colour::text),
          std::tuple(qString(set.byline), setRowFont(13), colour::dimText)}) {
        const QFontMetrics metrics(font);
        const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, line.width());
        painter.setFont(font);
        painter.setPen(QColor(tint));
        painter.drawText(line.left(), baseline, shown);
        line.setLeft(line.left() + metrics.horizontalAdvance(shown) + 12);
    }

    painter.setFont(setRowFont(12));
    for (const Chip& chip : chipsOf(row, rect)) {
        const bool isChosen = isMarked && chip.chart == m_matches[row].chart;
        if (chip.chart) {
            const bool isPointedAt =
                isHovered && chip.rect.contains(viewport()->mapFromGlobal(QCursor::pos()));
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(blended(back, chip.tint, isChosen ? 1 : isPointedAt ? 0.4 : 0.14)));
            painter.drawRoundedRect(chip.rect, 5, 5);
        }
        painter.setPen(QColor(isChosen ? colour::field : chip.chart ? colour::text : chip.tint));
        painter.drawText(chip.rect,
                         Qt::AlignVCenter | Qt::TextSingleLine |
                             (chip.chart ? Qt::AlignHCenter : Qt::AlignLeft),
                         chip.text);
    }
}

} // namespace tactus
