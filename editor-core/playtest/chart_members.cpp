#include "editor-core/playtest/chart_members.h"

#include "editor-core/arrows/level.h"
#include "editor-core/catch/map.h"

#include <QCryptographicHash>

namespace tactus {
namespace {

constexpr std::string_view levelMember = "chart.txt";
constexpr std::string_view mapMember = "chart.osu";
constexpr std::string_view companionFolder = "companions/";

Result<std::unique_ptr<Chart>> bareChartIn(const Archive& archive) {
    const auto asChart = [](auto chart) -> std::unique_ptr<Chart> { return chart; };
    if (archive.find(mapMember) != nullptr)
        return archive.bytesOf(mapMember).and_then(osu::Map::fromBytes).map(asChart);
    return archive.bytesOf(levelMember)
        .and_then(Document::fromBytes)
        .and_then(arrows::Level::read)
        .map(asChart);
}

} // namespace

std::vector<Member> membersOf(const Chart& chart) {
    const bool isMap = dynamic_cast<const osu::Map*>(&chart) != nullptr;
    std::vector<Member> members{{std::string(isMap ? mapMember : levelMember), chart.document().toBytes()}};
    if (const auto& companions = chart.circumstances().companions) {
        for (const Member& file : *companions)
            members.push_back({std::string(companionFolder) + file.name, file.bytes});
    }
    return members;
}

Result<std::unique_ptr<Chart>> chartIn(const Archive& archive, std::uint64_t seed,
                                       std::map<std::string, std::string> picks) {
    std::vector<Archive::Entry> entries = archive.entries();
    std::erase_if(entries,
                  [](const Archive::Entry& entry) { return !entry.name.starts_with(companionFolder); });
    const auto companions = std::make_shared<Companions>();
    const Result<> read = archive.read(entries, [&](const Archive::Entry& entry, std::string bytes) {
        companions->push_back({entry.name.substr(companionFolder.size()), std::move(bytes)});
        return Result<>();
    });
    Result<std::unique_ptr<Chart>> chart = read.and_then([&] { return bareChartIn(archive); });
    if (chart) (*chart)->setCircumstances({seed, std::move(picks), companions});
    return chart;
}

std::string versionOf(const std::vector<Member>& members) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const Member& member : members) {
        hash.addData(QByteArrayView(fmt::format("{} {}\n", member.name, member.bytes.size())));
        hash.addData(QByteArrayView(member.bytes));
    }
    return hash.result().toHex().toStdString();
}

} // namespace tactus
