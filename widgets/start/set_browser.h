#pragma once

#include "widgets/start/set_scanner.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;

namespace tactus {

class SetList;

/// The search of the user's folders of maps and levels. It reads them whenever it is shown, and its search
/// field works the list.
class SetBrowser : public QWidget {
public:
    /// `usualFolders` are listed until the user adds or removes one.
    SetBrowser(const QStringList& usualFolders, std::function<void(const std::filesystem::path&)> open,
               std::function<void()> askForFolder);

    void addFolder(const std::filesystem::path& folder);
    bool isScanning() const { return m_scanner.isScanning(); }
    /// For typing that began elsewhere on the page.
    void type(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setFolders(QStringList folders);
    void fillMenu(QMenu& menu);
    void scan();
    QString statusOf(std::size_t shown) const;
    void refresh(bool keepsMark);
    bool takesKey(QKeyEvent& key);

    std::function<void()> m_askForFolder;
    QStringList m_folders;
    QLineEdit* m_search;
    QLabel* m_status;
    SetList* m_list;
    QWidget* m_invitation;
    SetScanner m_scanner{[this] { refresh(true); }};
};

} // namespace tactus
