#pragma once

#include <QWidget>

#include <functional>

namespace tactus {

/// A list of colours as swatches: a click changes one, a right click removes it, and "+" adds one.
/// Its value is their names with spaces between, such as "#FFC000 #127CFF".
class ColourRow : public QWidget {
public:
    explicit ColourRow(std::function<void(const QString&)> commit);

    void showValue(const QString& value);

private:
    void pick(qsizetype index);

    std::function<void(const QString&)> m_commit;
    QStringList m_names;
};

} // namespace tactus
