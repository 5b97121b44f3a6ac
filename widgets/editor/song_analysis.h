#pragma once

#include <QObject>

namespace tactus {

class Editor;

/// What has been heard in the song.
class SongAnalysis : public QObject {
    Q_OBJECT

public:
    explicit SongAnalysis(Editor& /*editor*/) {}

signals:
    void changed();
};

} // namespace tactus
