#pragma once

#include <QObject>

namespace tactus {

class Editor;

/// The other chart that the open one is shown against.
class Comparison : public QObject {
    Q_OBJECT

public:
    explicit Comparison(Editor& /*editor*/) {}

signals:
    void changed();
};

} // namespace tactus
