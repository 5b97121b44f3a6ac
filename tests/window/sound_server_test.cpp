#include "tests/window/driver.h"

#include <QProcess>
#include <QStandardPaths>

#include <catch2/catch.hpp>

namespace tactus {
namespace {

/// A sound server of the test's own, which is the only device that the editor can find.
class ServedDriver : public LevelDriver {
public:
    ServedDriver() {
        const std::string alsa = fmt::format("pcm.!default {{ type pulse server \"{}\" }}\n", address());
        // Not in the scratch folder, as ALSA would split its name at the space.
        const std::string path = m_home.filePath("alsa.conf").toStdString();
        REQUIRE(writeFile(path, alsa));
        qputenv("ALSA_CONFIG_PATH", path.c_str());
    }
    ~ServedDriver() {
        stopServer();
        qunsetenv("ALSA_CONFIG_PATH");
    }

    void startServer() {
        m_server.setEnvironment({"HOME=" + m_home.path(), "XDG_RUNTIME_DIR=" + m_home.path()});
        m_server.start("pulseaudio",
                       {"-n", "--use-pid-file=no", "--exit-idle-time=-1", "-L",
                        "module-null-sink sink_name=ear norewinds=1", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + m_home.filePath("socket")});
        waitUntil([&] { return QFile::exists(m_home.filePath("socket")); });
    }

    void stopServer() {
        m_server.kill();
        m_server.waitForFinished();
        QFile::remove(m_home.filePath("socket"));
    }

    void waitForSound() {
        QProcess recorder;
        recorder.start("parec", {"-s", qString(address()), "-d", "ear.monitor", "--latency-msec=20"});
        waitUntil([&] { return std::ranges::any_of(recorder.readAllStandardOutput(), std::identity()); });
        recorder.kill();
        recorder.waitForFinished();
    }

private:
    std::string address() const { return "unix:" + m_home.filePath("socket").toStdString(); }

    QTemporaryDir m_home;
    QProcess m_server;
};

TEST_CASE_METHOD(ServedDriver, "When the sound server stops, editing goes on, and sound comes back with it") {
    if (QStandardPaths::findExecutable("pulseaudio").isEmpty()) {
        WARN("Skipped: install pulseaudio");
        return;
    }
    startServer();
    openEvents("4,arrow,up,5,normalarrow\n900,arrow,up,5,normalarrow\n");
    window.startSound();
    press("Space");
    waitForSound();

    stopServer();
    waitUntil([&] { return hasBanner("device"); });
    press("Ctrl+A K Ctrl+S");
    CHECK(folder.read("level.txt") == text());
    CHECK(editor().workspace().history().doneCount() == 1);

    startServer();
    waitUntil([&] { return !hasBanner("device"); });
    waitForSound();
    CHECK(transport().isPlaying());
}

} // namespace
} // namespace tactus
