#pragma once

#include <QCoreApplication>

class QWidget;

namespace tactus {

class Banners;
class Documents;
class Editor;
class Mapsets;
class StartPage;

/// The start page in the window. It is made when first shown, and goes when anything is opened.
class Start {
    Q_DECLARE_TR_FUNCTIONS(Start)

public:
    Start(QWidget& window, Editor& editor, Banners& banners, Documents& documents, Mapsets& mapsets)
        : m_window(window), m_editor(editor), m_banners(banners), m_documents(documents), m_mapsets(mapsets) {
    }

    /// Over the open work.
    void show();
    /// Before there is any.
    void showFirst();

private:
    StartPage& page();

    QWidget& m_window;
    Editor& m_editor;
    Banners& m_banners;
    Documents& m_documents;
    Mapsets& m_mapsets;
    StartPage* m_page = nullptr;
};

} // namespace tactus
