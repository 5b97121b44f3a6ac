#include "editor-core/document/archive.h"
#include "tests/recovery/desk.h"

#include <catch2/catch.hpp>
#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <random>
#include <thread>

namespace {

/// The call that fails, counting from 1, among this program's writes, syncs and renames; 0 for none.
std::atomic<int> callsUntilFault = 0;
/// A full disk stays full.
std::atomic<bool> faultLasts = false;

bool failsNow() {
    const int left = callsUntilFault;
    if (left > 1 || (left == 1 && !faultLasts)) --callsUntilFault;
    if (left == 1) errno = ENOSPC;
    return left == 1;
}

template <class... Arguments>
long callUnlessFailing(const char* name, Arguments... arguments) {
    return failsNow() ? -1 : reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

// These stand in front of the C library's, for Qt too.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
#pragma GCC visibility push(default)
extern "C" {
ssize_t write(int file, const void* bytes, size_t size) {
    // Eight bytes are how threads wake each other.
    constexpr int standardStreams = 3;
    const auto real = reinterpret_cast<decltype(&write)>(dlsym(RTLD_NEXT, "write"));
    if (file < standardStreams || size == 8 || !failsNow()) return real(file, bytes, size);
    real(file, bytes, size / 2);
    errno = ENOSPC;
    return -1;
}
int fsync(int file) {
    return int(callUnlessFailing("fsync", file));
}
int fdatasync(int file) {
    return int(callUnlessFailing("fdatasync", file));
}
int rename(const char* from, const char* to) noexcept {
    return int(callUnlessFailing("rename", from, to));
}
int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept {
    return int(callUnlessFailing("linkat", fromFolder, from, toFolder, to, flags));
}
}
#pragma GCC visibility pop
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace tactus::recovery {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Runs `attempt` with each call failing in turn, until one gets through untouched. Returns how many failed.
int failEachCall(const std::function<void()>& prepare, const std::function<void()>& attempt,
                 const std::function<void()>& verify) {
    for (int call = 1;; ++call) {
        for (const bool lasts : {true, false}) {
            CAPTURE(call, lasts);
            prepare();
            faultLasts = lasts;
            callsUntilFault = call;
            attempt();
            const bool wasReached = callsUntilFault.exchange(0) == 0;
            verify();
            if (!lasts && !wasReached) return call - 1;
        }
    }
}

TEST_CASE_METHOD(Desk, "Whichever write, sync or rename of a save fails, nothing is lost") {
    const std::string home = GENERATE("set", "set.osz");
    std::unique_ptr<Sitting> sitting;
    Contents before;
    Contents after;
    Result<> saved;
    const auto onDisk = [&] { return contentsOf(openWorkspace(folder.path(home)).value()); };
    const int faults = failEachCall(
        [&] {
            sitting.reset();
            fs::remove_all(journals);
            fs::remove_all(folder.path("set"));
            writeSet();
            folder.write("set.osz",
                         Archive().with({{"A - T (C) [Cup].osu", mapNamed("Cup")}}, {}).value().bytes());
            sitting = sit(home);
            before = contentsOf(sitting->work);
            REQUIRE(sitting->work.changeSetting("Tags", "tags", "new"));
            sitting->record();
            sitting->journal.wait();
            after = contentsOf(sitting->work);
            // Until the journal's own sync is over.
            sitting.reset();
            sitting = sit(home);
        },
        [&] { saved = sitting->work.save(); },
        [&] {
            const Contents found = onDisk();
            REQUIRE(found.size() == before.size());
            for (const auto& [name, bytes] : found)
                CHECK((bytes == after[name] || (!saved && bytes == before[name])));
            CHECK(sitting->work.isModified() == !saved);
            sitting.reset();
            sitting = sit(home);
            CHECK(contentsOf(sitting->work) == after);
            CHECK(sitting->work.save());
            CHECK(onDisk() == after);
        });
    CHECK(faults >= 4);
}

TEST_CASE_METHOD(Desk, "Whichever write of the journal fails, it is whole again once the disk is") {
    std::unique_ptr<Sitting> sitting;
    const int faults = failEachCall(
        [&] {
            fs::remove_all(journals);
            sitting = sit("level.txt");
        },
        [&] {
            for (int beat = 1; beat <= 3; ++beat) sitting->mark(beat);
            sitting->journal.wait();
        },
        [&] {
            sitting->record();
            sitting.reset();
            CHECK(sit("level.txt")->work.chart().bookmarks().size() == 3);
        });
    CHECK(faults >= 4);
}

TEST_CASE_METHOD(Desk,
                 "A kill at any moment of editing and saving leaves a whole file and every written step") {
    std::mt19937 random(7);
    std::size_t marks = 0;
    for (int kill = 0; kill < 20; ++kill) {
        std::array<int, 2> news{};
        REQUIRE(pipe(news.data()) == 0);
        const pid_t child = fork();
        if (child == 0) {
            for (const auto sitting = sit("level.txt");;) {
                const std::uint64_t count = sitting->work.chart().bookmarks().size() + 1;
                sitting->mark(double(count));
                sitting->journal.wait();
                if (write(news[1], &count, sizeof count) < 0 || (count % 3 == 0 && !sitting->work.save()))
                    _exit(1);
                sitting->record();
            }
        }
        close(news[1]);
        std::uint64_t written = 0;
        REQUIRE(read(news[0], &written, sizeof written) > 0);
        std::this_thread::sleep_for(random() % 20'000 * 1us);
        ::kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        REQUIRE(WIFSIGNALED(status));
        while (read(news[0], &written, sizeof written) > 0) {
        }
        close(news[0]);

        const OpenFile saved = openChart(levelPath).value();
        CHECK(saved.chart->bookmarks().size() % 3 == 0);
        CHECK_THAT(folder.read("level.txt"), Catch::EndsWith("normalarrow\n"));
        const auto sitting = sit("level.txt");
        CHECK(sitting->work.lookAtDisk().empty());
        CHECK(written > marks);
        marks = sitting->work.chart().bookmarks().size();
        REQUIRE(marks >= written);
        CHECK(sitting->work.history().doneCount() == marks);
    }
}

} // namespace
} // namespace tactus::recovery
