#pragma once

#include "widgets/editor/editor.h"
#include "widgets/timeline/tool.h"

namespace tactus {

/// A drag whose edit shows as it goes and is one undo step. The edit is made afresh from the chart
/// as it was at the press, so rounding never adds up.
class EditGesture : public Gesture {
public:
    using MakeEdit = std::function<Result<Edit>(const Pointer&)>;

    EditGesture(Editor& editor, std::string name, MakeEdit make)
        : m_editor(editor), m_name(std::move(name)), m_make(std::move(make)),
          m_transaction(editor.openTransaction()) {}

    /// One that edits from the press itself, as placing does.
    static std::unique_ptr<Gesture> startAt(const Pointer& pointer, Editor& editor, std::string name,
                                            MakeEdit make) {
        auto gesture = std::make_unique<EditGesture>(editor, std::move(name), std::move(make));
        gesture->drag(pointer);
        return gesture;
    }

    void drag(const Pointer& pointer) override {
        m_isEditing = true;
        m_transaction->rollBack();
        Result<Edit> edit = m_make(pointer);
        if (edit)
            m_transaction->apply(std::move(*edit));
        else
            emit m_editor.said(qString(edit.error()));
        m_editor.announce();
    }

    void release() override { m_transaction->commit(m_name); }
    void cancel() override { m_transaction->rollBack(); }
    bool isEditing() const override { return m_isEditing; }

private:
    Editor& m_editor;
    std::string m_name;
    MakeEdit m_make;
    std::unique_ptr<Transaction> m_transaction;
    bool m_isEditing = false;
};

} // namespace tactus
