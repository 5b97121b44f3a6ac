#include "tools/fuzz/targets.h"

#include <QDir>
#include <QTemporaryDir>

#include <cstdio>
#include <cstdlib>
#include <fstream>

namespace tactus::fuzz {
namespace {

using Target = void (*)(const std::string&);

Target chosenTarget() {
    const std::map<std::string, Target> targets{
        {"level", level},      {"map", map},           {"pattern", pattern}, {"table", table},
        {"paste", pastedText}, {"media", mediaHeader}, {"preset", preset},   {"run", run},
        {"journal", journal},  {"record", record},     {"archive", archive}, {"catch-pattern", catchPattern}};
    const char* const name = std::getenv("TACTUS_FUZZ_TARGET");
    require(name != nullptr && targets.contains(name), "TACTUS_FUZZ_TARGET names a target");
    return targets.at(name);
}

} // namespace

std::filesystem::path scratchPath(const char* name) {
    static const QTemporaryDir folder;
    return QDir(folder.path()).filesystemPath() / name;
}

std::filesystem::path scratchFile(const char* name, const std::string& bytes) {
    std::ofstream(scratchPath(name), std::ios::binary) << bytes;
    return scratchPath(name);
}

void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "It is not true that %s.\n", promise);
    std::abort();
}

} // namespace tactus::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const tactus::fuzz::Target target = tactus::fuzz::chosenTarget();
    target({data, data + size});
    return 0;
}
