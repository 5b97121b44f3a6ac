#pragma once

#include "editor-core/catch/edits/copier.h"
#include "widgets/panels/proposal.h"

class QCheckBox;

namespace tactus {
class Editor;
class FieldForm;
} // namespace tactus

namespace tactus::osu {

/// Copies hitsounds, timing or metadata to other difficulties, and says first what each will get.
class CopierPage : public QWidget {
public:
    CopierPage(Editor& editor, const std::function<void()>& finished);

    void choose(CopiedPart part);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    struct Choice {
        std::string text;
        /// Null for all difficulties.
        const Chart* chart = nullptr;
    };

    std::vector<Choice> sources() const;
    std::vector<Choice> targets() const;
    const Map& source() const;
    std::vector<std::size_t> targetFiles() const;
    void set(const std::string& key, const std::string& value);
    void refresh();
    Proposal::Forecast forecast() const;
    void copy();

    Editor& m_editor;
    CopyOptions m_options;
    /// From the comparison's other chart, instead of the active one.
    bool m_takesOther = false;
    const Chart* m_target = nullptr;
    FieldForm* m_form;
    std::vector<QCheckBox*> m_boxes;
    Proposal* m_proposal;
    Deferred m_refresh{[this] { refresh(); }};
};

} // namespace tactus::osu
