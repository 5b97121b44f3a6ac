#include "editor-core/catch/ranking/set_view.h"

#include "editor-core/catch/ranking/used_files.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"

namespace tactus::osu {
namespace {

/// A folder with more maps is a heap of them, and each is checked alone.
constexpr std::size_t mostDifficulties = 100;

void digestTimes(const Map& map, Digest& digest) {
    for (const TimedLine& red : map.timing().reds()) digest.reds.push_back(map.timing()[red.id]);
    const TimeIndex& order = map.objects().order();
    if (order.empty()) return;
    digest.hasObjects = true;
    digest.hasStreams = !map.objects().streams().empty();
    digest.lastEnd = map.objects().lastEndBefore(endOfTime);
    double counted = order.front().time;
    for (const Break& pause : map.breaks()) {
        const double end = std::min(pause.end, digest.lastEnd);
        digest.breakTime += std::max(0.0, end - std::max(pause.start, counted));
        counted = std::max(counted, end);
    }
    digest.drainTime = digest.lastEnd - order.front().time - digest.breakTime;
}

void digestEvents(const Map& map, Digest& digest) {
    for (const Map::SectionStart& start : map.sections()) {
        if (start.section != Section::Events) continue;
        for (const Line& line : map.document().lines(start.place + 1)) {
            if (map.roleOf(line.id) == LineRole::SectionStart) break;
            if (map.roleOf(line.id) != LineRole::Header) continue;
            const EventLine event = parseEvent(line.text(), 0);
            if (event.kind == EventLine::Kind::Video)
                digest.videos.push_back(
                    {line.id, std::string(event.file), gameNumber(Cells(line.text())[1]).value_or(0)});
            if (event.kind >= EventLine::Kind::Sprite) digest.storyboard.add(line.text());
        }
    }
}

Digest digestOf(const Map& map, std::string fileName, const std::vector<Sound>& sounds) {
    Digest digest{.fileName = std::move(fileName), .header = map.header()};
    if (hasTier(map)) {
        digest.tier = tierOf(map);
        digest.isTierGuessed = !statedTier(map);
    }
    digestTimes(map, digest);
    digestEvents(map, digest);
    std::set<std::string_view> samples;
    for (const Sound& sound : sounds) samples.insert(sound.sample);
    for (const std::string_view sample : samples) digest.samples.push_back(map.filesForSample(sample));
    return digest;
}

const Result<Header>& headerIn(const Folder& folder, const Folder::File& file) {
    return file.memo->get([&] {
        return folder.read(file, mostChartBytes)
            .and_then([](const std::string& bytes) {
                return Map::fromBytes(
                    bytes.substr(0, bytes.find("[TimingPoints]", bytes.find("[Metadata]"))));
            })
            .map([](const std::unique_ptr<Map>& map) { return map->header(); });
    });
}

const Result<Digest>& digestIn(const Folder& folder, const Folder::File& file) {
    return file.memo->get([&] {
        return folder.read(file, mostChartBytes)
            .and_then(Map::fromBytes)
            .map([&](const std::unique_ptr<Map>& map) {
                return digestOf(*map, file.name, map->soundsIn(allTime));
            });
    });
}

struct ChartsInFolder {
    std::vector<const Folder::File*> maps;
    /// Levels, or maps further down.
    bool hasOthers = false;
};

ChartsInFolder chartsIn(const Folder& folder) {
    constexpr std::size_t largestLevel = 1 << 20;
    ChartsInFolder charts;
    for (const Folder::File& file : folder.files()) {
        if (hasExtension(file.name, ".osu") && file.isAtTop())
            charts.maps.push_back(&file);
        else if (hasExtension(file.name, ".osu"))
            charts.hasOthers = true;
        else if (!charts.hasOthers && file.isAtTop() && hasExtension(file.name, ".txt"))
            charts.hasOthers =
                folder.read(file, largestLevel).value_or("").find("# BPM") != std::string::npos;
    }
    return charts;
}

} // namespace

std::string Digest::title() const {
    const std::string name = excerpt(header[Key::Version].empty() ? fileName : header[Key::Version]);
    return fmt::format("[{}]", name.substr(1, name.size() - 2));
}

SetView::SetView(const Map& map, const CheckContext& context)
    : m_folder(*context.folder), m_sounds(map.soundsIn(allTime)), m_own(digestOf(map, {}, m_sounds)),
      m_all{&m_own} {
    const ChartsInFolder& charts = m_folder.memo().get([&] { return chartsIn(m_folder); });
    const bool isHeap = charts.maps.size() > mostDifficulties;
    bool hasStrangers = isHeap || charts.hasOthers || !m_folder.isWhole();
    std::set<std::string_view> superseded;
    for (const std::shared_ptr<const OpenChart>& open : context.openCharts) {
        superseded.insert({open->name, open->savedName});
        const auto& other = dynamic_cast<const Map&>(*open->chart);
        if (&other == &map)
            m_own.fileName = open->name;
        else if (!isHeap && isKin(other.header()))
            m_all.push_back(
                &open->memo.get([&] { return digestOf(other, open->name, other.soundsIn(allTime)); }));
        else
            hasStrangers = true;
    }
    for (std::size_t i = 0; !isHeap && i < charts.maps.size(); ++i) {
        const Folder::File& file = *charts.maps[i];
        if (superseded.contains(file.name)) continue;
        const Result<Header>& header = headerIn(m_folder, file);
        if (header && isKin(*header) && digestIn(m_folder, file))
            m_all.push_back(&*digestIn(m_folder, file));
        else
            hasStrangers = hasStrangers || file.size > 0;
    }
    std::ranges::stable_sort(m_all, {}, &Digest::fileName);

    m_isAtHome =
        m_folder.isArchive() || std::ranges::any_of(m_all, [&](const Digest* digest) {
            return firstFound(m_folder, {digest->header[Key::AudioFilename], digest->header.background});
        });
    m_ownsFolder = m_folder.isArchive() || (m_isAtHome && !hasStrangers);
}

// Wide, so that difficulties are still compared when they differ in what they must share.
bool SetView::isKin(const Header& other) const {
    const Header& own = m_own.header;
    const auto shares = [&](Key key) {
        return !own[key].empty() && equalsIgnoringCase(own[key], other[key]);
    };
    if (m_folder.isArchive()) return true;
    if (shares(Key::BeatmapSetID) && gameInteger(own[Key::BeatmapSetID]) > 0) return true;
    if (!shares(Key::AudioFilename)) return shares(Key::Title) && shares(Key::Artist) && shares(Key::Creator);
    return shares(Key::Title) || (shares(Key::Artist) && shares(Key::Creator)) ||
           m_folder.find(own[Key::AudioFilename]) != nullptr;
}

} // namespace tactus::osu
