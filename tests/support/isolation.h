#pragma once

#include <QTemporaryDir>

namespace tactus {

/// Keeps a program that shows widgets off the display and away from the user's settings.
class Isolation {
public:
    Isolation() {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, m_home.path().toLocal8Bit());
    }

private:
    QTemporaryDir m_home;
};

} // namespace tactus
