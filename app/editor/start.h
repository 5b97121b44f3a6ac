#pragma once

#include <QCoreApplication>

class QWidget;

namespace tactus {

class Banners;
class Documents;
class Editor;
class Mapsets;
class Runs;
class StartPage;

/// The start page in the window. It is made when first shown, and goes when anything is opened.
class Start {
    Q_DECLARE_TR_FUNCTIONS(Start)

public:
    Start(QWidget& window, Editor& editor, Banners& banners, Documents& documents, Mapsets& mapsets,
          Runs& runs)
        : m_window(window), m_editor(editor), m_banners(banners), m_documents(documents), m_mapsets(mapsets),
          m_runs(runs) {}

    /// Over the open work.
    void show();
    /// Before there is any.
    void showFirst();
    void hide();

private:
    StartPage& page();

    QWidget& m_window;
    Editor& m_editor;
    Banners& m_banners;
    Documents& m_documents;
    Mapsets& m_mapsets;
    Runs& m_runs;
    StartPage* m_page = nullptr;
};

} // namespace tactus
