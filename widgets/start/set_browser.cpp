#include "widgets/start/set_browser.h"

#include "widgets/look/theme.h"
#include "widgets/start/set_list.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>

namespace tactus {
namespace {

constexpr auto listedFoldersKey = "start/folders";

QWidget* invitationToAddFolder(const std::function<void()>& askForFolder) {
    auto* picture = new QLabel;
    picture->setPixmap(icon("folder-plus", colour::waveformBody).pixmap(56));
    QLabel* title = headingLabel(QObject::tr("Your maps and levels"), 18);
    title->setObjectName("title");
    auto* button = new QPushButton(QObject::tr("Add a folder…"));
    button->setProperty("leads", true);
    QObject::connect(button, &QPushButton::clicked, button, askForFolder);
    auto* invitation = new QWidget;
    invitation->setFocusProxy(button);
    auto* column = new QVBoxLayout(invitation);
    column->setSpacing(12);
    column->addStretch(4);
    for (QLabel* label :
         {picture, title,
          plainLabel(QObject::tr("Add osu!'s Songs folder or a folder of levels, or drop it here.\n"
                                 "Then search by title, artist, mapper, tag or difficulty."),
                     colour::dimText)}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addSpacing(6);
    column->addWidget(button, 0, Qt::AlignCenter);
    column->addStretch(5);
    return invitation;
}

} // namespace

SetBrowser::SetBrowser(const QStringList& usualFolders,
                       std::function<void(const std::filesystem::path&)> open,
                       std::function<void()> askForFolder)
    : m_askForFolder(std::move(askForFolder)),
      m_folders(QSettings().value(listedFoldersKey, usualFolders).toStringList()), m_search(new QLineEdit),
      m_status(plainLabel({}, colour::dimText)), m_list(new SetList(std::move(open))),
      m_invitation(invitationToAddFolder(m_askForFolder)) {
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search maps and levels"));
    m_search->setPlaceholderText(tr("Search by title, artist, mapper, tag, difficulty or mode"));
    m_search->setMaxLength(200);
    m_search->addAction(icon("search", colour::dimText), QLineEdit::LeadingPosition);
    m_search->setAcceptDrops(false);
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, [this] { refresh(false); });
    setFocusProxy(m_search);

    auto* folders = new QPushButton(icon("folder2-open"), ' ' + tr("Folders"));
    folders->setObjectName("folders");
    auto* menu = new QMenu(folders);
    folders->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    m_status->setObjectName("status");
    m_status->setWordWrap(false);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* keys = plainLabel(tr("↑ ↓ set     ← → difficulty     Enter opens"), colour::dimText);
    keys->setWordWrap(false);
    connect(m_list->model(), &QAbstractItemModel::modelReset, keys,
            [this, keys] { keys->setVisible(m_list->model()->rowCount() > 0); });

    auto* head = new QHBoxLayout;
    head->addWidget(m_search, 1);
    head->addWidget(folders);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(keys);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addLayout(head);
    column->addWidget(m_list, 1);
    column->addWidget(m_invitation, 1);
    column->addLayout(foot);
}

void SetBrowser::fillMenu(QMenu& menu) {
    menu.clear();
    menu.addAction(tr("Add a folder…"), this, m_askForFolder);
    menu.addAction(tr("Read them again"), this, &SetBrowser::scan)->setEnabled(!m_folders.isEmpty());
    menu.addSeparator();
    for (const QString& folder : m_folders) {
        menu.addAction(tr("Stop listing %1").arg(folder).replace("&", "&&").replace('\t', ' '), this,
                       [this, folder] {
                           QStringList left = m_folders;
                           left.removeAll(folder);
                           setFolders(left);
                       });
    }
}

void SetBrowser::addFolder(const std::filesystem::path& folder) {
    QStringList folders = m_folders + QStringList(QDir(folder).absolutePath());
    folders.removeDuplicates();
    setFolders(folders);
}

void SetBrowser::setFolders(QStringList folders) {
    m_folders = std::move(folders);
    QSettings().setValue(listedFoldersKey, m_folders);
    m_search->setFocus();
    scan();
}

void SetBrowser::type(const QString& text) {
    m_search->setFocus();
    m_search->insert(text);
}

void SetBrowser::scan() {
    std::vector<std::filesystem::path> paths;
    for (const QString& folder : m_folders) paths.push_back(QDir(folder).filesystemPath());
    m_scanner.scan(std::move(paths));
    refresh(true);
}

QString SetBrowser::statusOf(std::size_t shown) const {
    if (m_folders.isEmpty()) return {};
    QStringList names;
    for (const QString& folder : m_folders)
        names << QDir(folder).dirName() + (isScanning() || QDir(folder).exists() ? "" : tr(" (not found)"));
    const auto grouped = [](std::size_t count) {
        return QLocale(QLocale::English).toString(qulonglong(count));
    };
    const std::size_t all = m_scanner.catalogue().size();
    const QString count = shown < all ? tr("%1 of %2").arg(grouped(shown), grouped(all)) : grouped(all);
    return (isScanning() ? tr("%1 in %2, still reading…") : tr("%1 in %2")).arg(count, names.join(", "));
}

void SetBrowser::refresh(bool keepsMark) {
    const std::size_t all = m_scanner.catalogue().size();
    std::vector<Catalogue::Match> matches = m_scanner.catalogue().search(m_search->text().toStdString());
    m_status->setText(statusOf(matches.size()));
    m_list->setEmptyText(isScanning() ? tr("Reading…")
                         : all == 0   ? tr("These folders hold no maps or levels.")
                                      : tr("Nothing has all of these words."));
    m_list->setHidden(m_folders.isEmpty());
    m_invitation->setVisible(m_folders.isEmpty());
    m_list->showMatches(std::move(matches), keepsMark);
}

void SetBrowser::showEvent(QShowEvent* event) {
    if (event->spontaneous()) return;
    m_search->selectAll();
    scan();
}

void SetBrowser::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) m_scanner.stop();
}

bool SetBrowser::takesKey(QKeyEvent& key) {
    if ((key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier) return false;
    // At the end of the text, Left and Right have nowhere else to go.
    const bool isAtEnd = m_search->cursorPosition() == m_search->text().size();
    switch (key.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QApplication::sendEvent(m_list, &key); return true;
    case Qt::Key_Left: return isAtEnd && m_list->stepChart(-1);
    case Qt::Key_Right: return isAtEnd && m_list->stepChart(1);
    case Qt::Key_Return:
    case Qt::Key_Enter: m_folders.isEmpty() ? m_askForFolder() : m_list->openMarked(); return true;
    default: return false;
    }
}

bool SetBrowser::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::KeyPress && takesKey(static_cast<QKeyEvent&>(*event));
}

} // namespace tactus
