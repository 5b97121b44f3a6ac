#include "editor-core/catch/sounds.h"

#include "editor-core/catch/edits/style.h"
#include "editor-core/catch/files/names.h"

namespace tactus::osu {
namespace {

/// Such as "soft-hitclap2". Index 0 is the player's own sounds, which no file of the map's replaces.
std::string sampleName(int set, std::string_view sound, int index) {
    return fmt::format("{}-{}{}",
                       set == 2   ? "soft"
                       : set == 3 ? "drum"
                                  : "normal",
                       sound, index == 1 ? "" : std::to_string(std::max(index, 0)));
}

float gainOf(const HitSample& sample) {
    return float(std::clamp(sample.volume, 5, 100)) / 100;
}

void addHit(std::vector<Sound>& sounds, const Hitsound& hit, const TimingTable& timing, double time) {
    const HitSample sample = asPlayed(hit.sample, timing, time);
    const auto add = [&](Sound::Voice voice, std::string name) {
        sounds.push_back({songTime(time), voice, gainOf(sample), std::move(name)});
    };
    add(Sound::Voice::Hit, sample.file.empty() ? sampleName(sample.normalSet, "hitnormal", sample.index)
                                               : std::string(sample.file));
    const auto addIf = [&](Addition addition, Sound::Voice voice, std::string_view sound) {
        if ((hit.additions & int(addition)) != 0)
            add(voice, sampleName(sample.additionSet, sound, sample.index));
    };
    addIf(Addition::Whistle, Sound::Voice::Whistle, "hitwhistle");
    addIf(Addition::Finish, Sound::Voice::Finish, "hitfinish");
    addIf(Addition::Clap, Sound::Voice::Clap, "hitclap");
}

} // namespace

std::vector<Hitsound> hitsoundsOf(const ObjectLine& object, std::optional<int> edge) {
    constexpr int allAdditions = int(Addition::Whistle) | int(Addition::Finish) | int(Addition::Clap);
    if (object.kind != ObjectKind::Stream) return {{object.hitSound & allAdditions, object.sample}};
    std::vector<Hitsound> edges;
    CellReader sounds(object.edgeSounds, '|');
    CellReader sets(object.edgeSets, '|');
    for (int i = 0; i <= object.spans; ++i) {
        const bool hasSound = !object.edgeSounds.empty() && sounds.hasMore();
        const int bits = hasSound ? gameInteger(sounds.next()).value_or(0) : object.hitSound;
        const std::string_view own = sets.next();
        const HitSample sample = own.empty() ? object.sample : parseHitSample(own).value_or(object.sample);
        if (edge.value_or(i) == i) edges.push_back({bits & allAdditions, sample});
    }
    return edges;
}

std::vector<Hit> hitsOf(const Map& map, LineId object) {
    const MapObject& placed = map.objects()[object];
    const std::vector<Hitsound> sounds = hitsoundsOf(map.objectLine(object));
    // Taiko and mania are heard by their starts, which is enough to time them.
    if (placed.kind != ObjectKind::Stream || !placed.body)
        return {{map.playsAsCatch() ? placed.endTime : placed.time, object, 0, sounds.front()}};
    std::vector<Hit> hits;
    // A stream with no length, or one that was cut short, has fewer than its line says.
    const int edges = int(std::min<std::size_t>(sounds.size(), placed.body->counts[FallingType::Fruit]));
    hits.reserve(edges);
    for (int edge = 0; edge < edges; ++edge)
        hits.push_back({placed.time + edge * placed.body->plan.spanTime(), object, edge, sounds[edge]});
    return hits;
}

std::vector<Hit> hitsIn(const Map& map, double from, double to) {
    std::vector<Hit> hits;
    map.objects().visit(from, to, [&](LineId id, const MapObject&, const Walk&, const Walk&) {
        std::ranges::copy_if(hitsOf(map, id), std::back_inserter(hits),
                             [&](const Hit& hit) { return from <= hit.time && hit.time <= to; });
    });
    std::ranges::stable_sort(hits, {}, &Hit::time);
    return hits;
}

HitSample asPlayed(HitSample sample, const TimingTable& timing, double time) {
    const TimingPoint point = timing.stateAt(time + sampleLeniency);
    if (sample.normalSet == 0) sample.normalSet = point.sampleSet;
    if (sample.additionSet == 0) sample.additionSet = sample.normalSet;
    if (sample.index == 0) sample.index = point.sampleIndex;
    if (sample.volume == 0) sample.volume = point.volume;
    return sample;
}

std::vector<Sound> Map::soundsIn(TimeSpan span) const {
    std::vector<Sound> sounds;
    const double from = mapTime(span.start - instant);
    const double to = mapTime(span.end + instant);
    m_objects.visit(from, to, [&](LineId id, const MapObject& object, const Walk&, const Walk&) {
        for (const Hit& hit : hitsOf(*this, id)) {
            if (span.contains(songTime(hit.time))) addHit(sounds, hit.sound, m_timing, hit.time);
        }
        if (object.kind != ObjectKind::Stream || !object.body) return;
        const HitSample tick = asPlayed(objectLine(id).sample, m_timing, object.time + 1);
        for (const Nested& nested : object.body->nested) {
            if (nested.time > to) break;
            if (nested.type == FallingType::Droplet && span.contains(songTime(nested.time)))
                sounds.push_back({songTime(nested.time), Sound::Voice::Tick, gainOf(tick),
                                  sampleName(tick.normalSet, "slidertick", tick.index)});
        }
    });
    std::ranges::stable_sort(sounds, {}, &Sound::time);
    return sounds;
}

std::vector<std::string> Map::filesForSample(std::string_view sample) const {
    if (sample.empty() || !staysInFolder(sample)) return {};
    std::vector<std::string> stems{std::string(sample)};
    std::vector<std::string> names;
    if (sample.find('.') != std::string_view::npos) {
        names = stems;
    } else if (sample.starts_with("normal-") || sample.starts_with("soft-") || sample.starts_with("drum-")) {
        // The last try is the bare sound, with no set and no index.
        const std::string_view sound = sample.substr(sample.find('-') + 1);
        const std::string_view bare = sound.substr(0, sound.find_first_of("0123456789"));
        if (sound.substr(bare.size()) == "0") return {};
        stems.emplace_back(bare);
    }
    for (const std::string& stem : stems) {
        for (const char* const ending : {".wav", ".mp3", ".ogg"}) names.push_back(stem + ending);
    }
    return names;
}

} // namespace tactus::osu
