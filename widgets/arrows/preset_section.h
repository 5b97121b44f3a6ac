#pragma once

#include "editor-core/arrows/taste/preset_shelf.h"
#include "widgets/panels/deferred.h"

#include <QFileSystemWatcher>
#include <QWidget>

class QLabel;

namespace tactus {
class Editor;
class FieldForm;
} // namespace tactus

namespace tactus::arrows {

/// The inspector's rows for the level's preset. It keeps the checks supplied with the user's presets,
/// and each change goes to the preset's file at once.
class PresetSection : public QWidget {
public:
    using FileChooser =
        std::function<std::optional<std::filesystem::path>(const std::filesystem::path& start)>;

    PresetSection(Editor& editor, std::function<void()> finished, FileChooser askToOpen,
                  FileChooser askToSave);

    void focusChoice();

private:
    struct Group {
        FieldForm* form;
        std::vector<Limit> limits;
    };

    FieldForm* addForm(const QString& heading);
    void addButtons();
    const Preset& preset() const;

    Result<> set(const std::string& key, const std::string& value);
    Result<> rename(const std::string& name);
    /// A built-in preset is copied first.
    Result<> change(Preset changed);
    Result<> addAndUse(Preset added);
    Result<> importFile();
    Result<> exportFile();
    Result<> remove();
    void use(const std::string& name);

    void reread();
    void refresh();
    void showOutcome(const Result<>& outcome);

    Editor& m_editor;
    std::function<void()> m_finished;
    FileChooser m_askToOpen;
    FileChooser m_askToSave;
    std::shared_ptr<const PresetShelf> m_shelf;
    FieldForm* m_choice = nullptr;
    std::vector<Group> m_groups;
    QWidget* m_delete = nullptr;
    QLabel* m_trouble;
    std::string m_refusal;
    QFileSystemWatcher m_watcher;
    Deferred m_reread{[this] { reread(); }, 100};
    Deferred m_refresh{[this] { refresh(); }};
};

} // namespace tactus::arrows
