#pragma once

#include "widgets/panels/field_form.h"

namespace tactus {

/// Fields three abreast, for a panel that needs its height for something else.
class FieldRows : public QWidget {
public:
    FieldRows(const FieldForm::Setter& set, const std::function<void()>& finished);

    /// At most nine. With none it hides.
    void setFields(const std::vector<Field>& fields);

private:
    std::array<FieldForm*, 3> m_rows{};
};

} // namespace tactus
