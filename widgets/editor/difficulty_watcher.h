#pragma once

#include <QObject>

namespace tactus {

class Editor;

/// Rates a snapshot of the chart on a worker after each change.
class DifficultyWatcher : public QObject {
    Q_OBJECT

public:
    explicit DifficultyWatcher(Editor& /*editor*/) {}

signals:
    void changed();
};

} // namespace tactus
