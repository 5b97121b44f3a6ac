#include "widgets/start/start_page.h"

#include "audio/song_file.h"
#include "editor-core/document/files.h"
#include "widgets/look/skin.h"
#include "widgets/panels/row_list.h"
#include "widgets/start/set_browser.h"
#include "widgets/start/start_tile.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTimer>

namespace tactus {
namespace {

namespace fs = std::filesystem;

constexpr QRgb catchTileColour = 0xff62d98b;

/// A file's name over its folder.
class RecentFileDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, 2 * option.fontMetrics.lineSpacing() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        painter->setPen(hasFocus ? QPen(QColor(colour::accent)) : QPen(Qt::NoPen));
        painter->setBrush(QColor(colour::raised));
        if (hasFocus || option.state.testFlag(QStyle::State_MouseOver))
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {option.rect.left() + 10, option.rect.center().y() - 7, 16, 16});
        const QRect text = option.rect.adjusted(38, 6, -8, -6);
        for (const auto& [role, tint, edge] :
             {std::tuple(int(Qt::DisplayRole), colour::text, Qt::AlignTop),
              std::tuple(RowList::headingRole, colour::dimText, Qt::AlignBottom)}) {
            painter->setPen(QColor(tint));
            painter->drawText(
                text, int(edge) | Qt::TextSingleLine,
                option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideMiddle, text.width()));
        }
        painter->restore();
    }
};

QString startPageStyle() {
    const QString sheet = R"(
        #startSide { background: %1; border-right: 1px solid %2; }
        #startSide QListView { background: %1; }
        QLabel { color: %6; }
        #title, #message { color: %7; }
        QPushButton { background: %3; border: 1px solid %3; border-radius: 7px; padding: 8px 12px; outline: none; }
        QPushButton:hover, QPushButton[leads="true"] { background: %4; }
        QPushButton:focus { background: %4; border-color: %5; }
        QPushButton::menu-indicator { image: none; }
        QLineEdit { background: %1; border: 1px solid %2; border-radius: 8px; padding: 8px 6px; font-size: 14px; }
        QLineEdit:focus { border-color: %5; }
        QScrollBar:vertical { background: transparent; width: 10px; }
        QScrollBar::handle:vertical { background: %2; border-radius: 5px; min-height: 36px; }
        QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page { height: 0; background: none; }
    )";
    const auto name = [](QRgb value) { return QColor(value).name(); };
    return sheet.arg(name(colour::window), name(colour::border), name(colour::raised),
                     name(blended(colour::window, colour::accent, 0.35)), name(colour::accent),
                     name(colour::dimText), name(colour::text));
}

QString shownName(const fs::path& path) {
    return QFile(path).fileName();
}

fs::path draggedPath(const QDropEvent& event) {
    return QFile(event.mimeData()->urls().value(0).toLocalFile()).filesystemFileName();
}

/// As against a mapset's or a skin's.
bool isFolderToList(const fs::path& path) {
    std::error_code ignored;
    const QDir folder(path);
    return fs::is_directory(path, ignored) && !isSkin(path) &&
           (folder.entryList({"*.osu"}, QDir::Files).isEmpty() || folder.dirName() == "Songs");
}

} // namespace

StartPage::StartPage(QWidget& window, Doors doors, const QStringList& usualFolders)
    : Cover(window), m_doors(std::move(doors)), m_back(new QPushButton), m_message(plainLabel()) {
    setObjectName("start");
    setAcceptDrops(true);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setStyleSheet(startPageStyle());
    m_back->setObjectName("back");
    m_back->setIcon(icon("arrow-left"));
    connect(m_back, &QPushButton::clicked, this, &StartPage::uncover);
    m_message->setObjectName("message");
    m_message->setMargin(10);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_browser = new SetBrowser(usualFolders, m_doors.open, [this] {
        if (const std::optional<fs::path> folder = m_doors.askForFolder()) m_browser->addFolder(*folder);
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeSide());
    auto* main = new QVBoxLayout;
    row->addLayout(main, 1);
    main->setContentsMargins(28, 28, 28, 16);
    main->setSpacing(12);
    main->addWidget(m_message);
    main->addWidget(m_browser, 1);
}

QWidget* StartPage::makeSide() {
    auto* side = new QFrame;
    side->setObjectName("startSide");
    side->setFixedWidth(400);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(28, 24, 28, 16);
    column->setSpacing(8);

    auto* logo = new QLabel;
    logo->setPixmap(icon("tactus").pixmap(48));
    auto* name = new QVBoxLayout;
    name->setSpacing(0);
    QLabel* title = headingLabel("Tactus", 24);
    title->setObjectName("title");
    name->addWidget(title);
    name->addWidget(plainLabel(tr("An editor for rhythm game levels"), colour::dimText));
    auto* head = new QHBoxLayout;
    head->setSpacing(14);
    head->addWidget(logo);
    head->addLayout(name, 1);
    column->addLayout(head);
    column->addSpacing(14);

    m_tiles = {new StartTile("arrow-up-circle-fill", colour::accent, tr("New Violet Rush level")),
               new StartTile("fruit", catchTileColour, tr("New osu!catch mapset"))};
    for (const Game game : {Game::Arrows, Game::Catch}) {
        StartTile* const tile = m_tiles[std::size_t(game)];
        tile->setObjectName(game == Game::Catch ? "newMapset" : "newLevel");
        connect(tile, &StartTile::clicked, this,
                [this, game] { m_doors.makeNew(game, std::optional(m_song)); });
        column->addWidget(tile);
    }

    auto* others = new QHBoxLayout;
    const auto addButton = [&](std::string_view picture, const QString& text,
                               const std::function<void()>& run) {
        auto* button = new QPushButton(icon(picture, colour::dimText), ' ' + text);
        connect(button, &QPushButton::clicked, this, run);
        others->addWidget(button);
    };
    addButton("folder2-open", tr("Open…"), m_doors.askToOpen);
    addButton("play-circle", tr("Level demo"), [this] { m_doors.openDemo(Game::Arrows); });
    addButton("play-circle", tr("Catch demo"), [this] { m_doors.openDemo(Game::Catch); });
    column->addLayout(std::exchange(others, new QHBoxLayout));
    addButton("signpost-split-fill", tr("New run…"), m_doors.makeRun);
    addButton("play-circle", tr("Demo run"), m_doors.openDemoRun);
    column->addLayout(others);
    column->addSpacing(14);
    column->addWidget(headingLabel(tr("Recent"), 0, colour::dimText));
    column->addWidget(makeRecentList(), 1);
    column->addWidget(m_back);
    return side;
}

QWidget* StartPage::makeRecentList() {
    m_recentList = new RowList([this](int row, int role) { return recentData(row, role); });
    m_recentList->setObjectName("recentFiles");
    m_recentList->setAccessibleName(tr("Recent files"));
    m_recentList->setEmptyText(tr("What you open will be listed here."));
    m_recentList->setItemDelegate(new RecentFileDelegate(m_recentList));
    m_recentList->viewport()->setAttribute(Qt::WA_Hover);
    connect(m_recentList, &RowList::chosen, this, [this](int row) { m_doors.open(fs::path(m_recent[row])); });
    return m_recentList;
}

QVariant StartPage::recentData(int row, int role) const {
    const fs::path& path = m_recent[row];
    QString folder = shownName(path.parent_path());
    if (folder.startsWith(QDir::homePath() + '/')) folder.replace(0, QDir::homePath().size(), "~");
    switch (role) {
    case Qt::DisplayRole: return shownName(hasExtension(path, ".osu") ? path.stem() : path.filename());
    case RowList::headingRole: return folder;
    case Qt::ToolTipRole: return asRichText(shownName(path));
    case Qt::DecorationRole:
        if (hasExtension(path, ".toml")) return icon("signpost-split-fill", colour::accent);
        return hasExtension(path, ".txt") ? icon("arrow-up-circle-fill", colour::accent)
                                          : icon("fruit", catchTileColour);
    default: return {};
    }
}

void StartPage::open(std::vector<fs::path> recent, const QString& work) {
    m_recent = std::move(recent);
    m_recentList->setRowCount(int(m_recent.size()));
    m_recentList->setFocusPolicy(m_recent.empty() ? Qt::NoFocus : Qt::TabFocus);
    m_back->setText(tr(" Back to %1  (Esc)")
                        .arg(fontMetrics().elidedText(work, Qt::ElideMiddle, 190))
                        .replace("&", "&&"));
    m_back->setHidden(work.isEmpty());
    offerSong({});
    say({}, {});
    cover();
    m_browser->setFocus();
}

void StartPage::say(const QString& text, QRgb tint) {
    m_message->setText(text);
    m_message->setHidden(text.isEmpty());
    if (!text.isEmpty())
        m_message->setStyleSheet(QString("background: %1; border-radius: 8px")
                                     .arg(QColor(blended(colour::field, tint, 0.25)).name()));
}

void StartPage::offerSong(std::optional<fs::path> song) {
    m_song = std::move(song);
    for (StartTile* tile : m_tiles) {
        tile->setDetail(m_song ? tr("From %1").arg(shownName(m_song->filename()))
                               : tr("Choose a song, or drop one here"));
        tile->setTargeted(false);
    }
}

void StartPage::escape() {
    auto* const search = m_browser->findChild<QLineEdit*>();
    if (m_song) {
        offerSong({});
        say({}, {});
    } else if (!m_back->isHidden()) {
        uncover();
    } else {
        search->clear();
        search->setFocus();
    }
}

void StartPage::keyPressEvent(QKeyEvent* event) {
    const QKeyCombination key = event->keyCombination();
    auto* const button = qobject_cast<QAbstractButton*>(focusWidget());
    if (key == QKeyCombination(Qt::Key_Escape))
        escape();
    else if (key == (Qt::CTRL | Qt::Key_N))
        m_tiles[0]->click();
    else if (key == (Qt::CTRL | Qt::SHIFT | Qt::Key_N))
        m_tiles[1]->click();
    else if (key == (Qt::CTRL | Qt::Key_O))
        m_doors.askToOpen();
    else if (key == (Qt::CTRL | Qt::Key_R) && !m_recent.empty())
        m_recentList->setFocus(Qt::TabFocusReason);
    else if (key == (Qt::CTRL | Qt::Key_F))
        m_browser->setFocus();
    else if ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && button != nullptr)
        button->click();
    else if (!event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
             !event->text().isEmpty() && event->text().front().isLetterOrNumber())
        m_browser->type(event->text());
}

std::optional<Game> StartPage::gameAt(QPointF point) const {
    const auto* const tile = std::ranges::find(m_tiles, childAt(point.toPoint()));
    return tile == m_tiles.end() ? std::nullopt : std::optional(Game(tile - m_tiles.begin()));
}

void StartPage::dragEnterEvent(QDragEnterEvent* event) {
    const fs::path path = draggedPath(*event);
    if (path.empty()) return;
    event->acceptProposedAction();
    if (audio::isSongFile(path)) offerSong(path);
}

void StartPage::dragMoveEvent(QDragMoveEvent* event) {
    for (const Game game : {Game::Arrows, Game::Catch})
        m_tiles[std::size_t(game)]->setTargeted(m_song && gameAt(event->position()) == game);
}

void StartPage::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    offerSong({});
    say({}, {});
}

void StartPage::dropEvent(QDropEvent* event) {
    // Later, so that the program it was dragged from does not wait on a question.
    QTimer::singleShot(
        0, this, [this, path = draggedPath(*event), game = gameAt(event->position())] { take(path, game); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void StartPage::take(const fs::path& dropped, std::optional<Game> game) {
    if (isFolderToList(dropped)) return m_browser->addFolder(dropped);
    if (!audio::isSongFile(dropped)) return m_doors.open(dropped);
    offerSong(dropped);
    if (game) return m_doors.makeNew(*game, dropped);
    say(tr("Which game is %1 for? Choose one on the left.").arg(shownName(dropped.filename())),
        colour::accent);
    m_tiles.front()->setFocus();
}

} // namespace tactus
