#include "editor-core/catch/ranking/ranking.h"
#include "editor-core/document/text.h"

// What the difficulties of a set must share, and how they must differ.
namespace tactus::osu {
namespace {

using Agreement = std::function<bool(const Digest&, const Digest&)>;

/// One that differs from the set's own difficulty, and has at least as many on its side. So the odd
/// one out is told, and not all the rest.
const Digest* rivalIn(const SetView& set, const Agreement& agree,
                      const std::function<bool(const Digest&)>& takesPart = {}) {
    std::vector<const Digest*> voters = set.all();
    if (takesPart && !takesPart(set.own())) return nullptr;
    if (takesPart) std::erase_if(voters, [&](const Digest* digest) { return !takesPart(*digest); });
    const auto votesFor = [&](const Digest& one) {
        return std::ranges::count_if(voters, [&](const Digest* other) { return agree(one, *other); });
    };
    const Digest* rival = nullptr;
    auto needed = votesFor(set.own());
    for (const Digest* const other : voters) {
        if (agree(set.own(), *other) || votesFor(*other) < needed) continue;
        rival = other;
        needed = votesFor(*other) + 1;
    }
    return rival;
}

bool isSameRed(const TimingPoint& a, const TimingPoint& b) {
    return std::abs(a.time - b.time) < 1e-3 && std::abs(a.beatField - b.beatField) < 1e-6 &&
           a.meter == b.meter;
}

void checkSharedTiming(const Map& map, const SetView& set, ProblemList& problems) {
    const Digest* const rival = rivalIn(
        set, [](const Digest& a, const Digest& b) { return std::ranges::equal(a.reds, b.reds, isSameRed); });
    if (rival == nullptr) return;
    const std::vector<TimingPoint>& reds = set.own().reds;
    const auto [own, other] = std::ranges::mismatch(reds, rival->reds, isSameRed);
    const auto text = [](const TimingPoint& red) {
        return fmt::format("{} BPM in {}/4 at {} ms", numberText(red.bpm()), red.meter,
                           numberText(red.time, 3));
    };
    const bool isLacking = own == reds.end() || (reds.size() < rival->reds.size() && other->time < own->time);
    const bool isExtra = !isLacking && (other == rival->reds.end() ||
                                        (reds.size() > rival->reds.size() && own->time < other->time));
    const std::string what =
        isLacking ? fmt::format("the red point of {}, {}, is not here", rival->title(), text(*other))
        : isExtra
            ? fmt::format("this red point, {}, is not in {}", text(*own), rival->title())
            : fmt::format("this red point is {}, but {} has {}", text(*own), rival->title(), text(*other));
    const double time = isLacking ? other->time : own->time;
    problems
        .error(map.timing().redLineAt(time), "timing-differs", what + "; all difficulties must have the same")
        .time = songTime(time);
}

struct SharedKey {
    Key key;
    std::string_view rule;
    Severity severity = Severity::Error;
    /// What it means when it is not written.
    std::string_view fallback;
};

void checkSharedKey(const SharedKey& shared, const SetView& set, ProblemList& problems) {
    const Key key = shared.key;
    const auto valueIn = [&](const Digest& digest) {
        return digest.header[key].empty() ? shared.fallback : std::string_view(digest.header[key]);
    };
    const auto agree = [&](const Digest& a, const Digest& b) {
        return key == Key::AudioFilename ? equalsIgnoringCase(valueIn(a), valueIn(b))
                                         : valueIn(a) == valueIn(b);
    };
    const auto takesPart = [&](const Digest& digest) {
        if (key == Key::LetterboxInBreaks) return digest.breakTime > 0;
        // Taiko and mania show no countdown.
        return key != Key::Countdown || digest.header.mode == Mode::Catch ||
               digest.header.mode == Mode::Standard;
    };
    const Digest* const rival = rivalIn(set, agree, takesPart);
    if (rival == nullptr) return;
    // Long texts are shown from the word where they part.
    const std::string_view own = valueIn(set.own());
    const std::string_view other = valueIn(*rival);
    const auto parting = std::size_t(std::ranges::mismatch(own, other).in1 - own.begin());
    const std::size_t from = parting < 20 ? 0 : own.rfind(' ', parting - 1) + 1;
    const auto shown = [&](std::string_view text) {
        return excerpt((from > 0 ? "…" : "") + std::string(text.substr(from)));
    };
    Problem& problem = problems.add(
        shared.severity, set.own().header.lineOf(key), shared.rule,
        fmt::format("{} is {} here, but {} in {}; all difficulties {} have the same", nameOf(key), shown(own),
                    shown(other), rival->title(), shared.severity == Severity::Error ? "must" : "should"));
    // Another song would need another timing.
    if (key != Key::AudioFilename && !other.empty())
        problem.fix = keyFix("Take it from " + rival->title(), key, std::string(other));
}

void checkSharedVideo(const SetView& set, ProblemList& problems) {
    if (set.own().videos.empty()) return;
    const Digest::Video& video = set.own().videos.front();
    const Digest* const rival = rivalIn(
        set,
        [](const Digest& a, const Digest& b) { return a.videos.front().offset == b.videos.front().offset; },
        [&](const Digest& digest) {
            return !digest.videos.empty() && equalsIgnoringCase(digest.videos.front().name, video.name);
        });
    if (rival != nullptr)
        problems.error(video.line, "video-offset",
                       fmt::format("the video starts at {} ms here, but at {} in {}; it must have one offset",
                                   video.offset, rival->videos.front().offset, rival->title()));
}

std::string minutesText(double ms) {
    return fmt::format("{}:{:02}", std::int64_t(ms / 60'000), std::int64_t(ms / 1000) % 60);
}

} // namespace

void checkAgreement(const Map& map, const SetView& set, ProblemList& problems) {
    constexpr auto keys = std::to_array<SharedKey>({
        {Key::AudioFilename, "song-differs"},
        {Key::PreviewTime, "settings-differ", Severity::Error, "-1"},
        {Key::LetterboxInBreaks, "settings-differ", Severity::Error, "0"},
        {Key::Countdown, "settings-differ", Severity::Warning, "1"},
        {Key::Title, "metadata-differs"},
        {Key::TitleUnicode, "metadata-differs"},
        {Key::Artist, "metadata-differs"},
        {Key::ArtistUnicode, "metadata-differs"},
        {Key::Source, "metadata-differs"},
        {Key::Tags, "metadata-differs"},
        {Key::BeatmapSetID, "metadata-differs", Severity::Error, "-1"},
    });
    for (const SharedKey& key : keys) checkSharedKey(key, set, problems);
    checkSharedTiming(map, set, problems);
    checkSharedVideo(set, problems);
    const std::string& name = map.header()[Key::Version];
    for (const Digest* const other : set.all()) {
        // Two modes may each have a Normal, as long as their files' names differ.
        const bool clashes = other->header.mode == map.header().mode ||
                             other->header[Key::Creator] == map.header()[Key::Creator];
        if (other != &set.own() && clashes && !name.empty() &&
            equalsIgnoringCase(other->header[Key::Version], name))
            problems.warn(map.header().lineOf(Key::Version), "same-name",
                          fmt::format("{} has the same difficulty name", excerpt(other->fileName)));
    }
}

void checkSpread(const SetView& set, ProblemList& problems) {
    const auto takesPart = [](const Digest* digest) {
        return digest->header.mode == Mode::Catch && digest->hasObjects;
    };
    if (!takesPart(&set.own())) return;
    std::vector<const Digest*> spread;
    std::ranges::copy_if(set.all(), std::back_inserter(spread), takesPart);
    std::ranges::stable_sort(spread, {}, &Digest::tier);
    // Stars say only roughly what a difficulty is, and a map among others may have been parted from its set.
    const bool isCertain = set.ownsFolder() && std::ranges::none_of(spread, &Digest::isTierGuessed);
    const Severity severity = isCertain ? Severity::Error : Severity::Warning;

    double drain = endOfTime;
    for (std::size_t i = 0; i < spread.size(); ++i) {
        const Digest& digest = *spread[i];
        const bool isHardest = digest.tier == spread.back()->tier;
        drain =
            std::min(drain, digest.drainTime + std::min(digest.breakTime, isHardest ? 30'000 : endOfTime));
        if (i == 0 || int(*digest.tier) - int(*spread[i - 1]->tier) < 2) continue;
        problems.add(severity, LineId::None, "skipped-tier",
                     fmt::format("there is no {} between {} and {}; a set must skip no tier",
                                 nameOf(Tier(int(*spread[i - 1]->tier) + 1)), spread[i - 1]->title(),
                                 digest.title()));
    }

    struct Demand {
        double drainBelow;
        Tier easiest;
        std::size_t count;
    };
    for (const auto& [below, easiest, count] :
         {Demand{150'000, Tier::Salad, 4}, {195'000, Tier::Platter, 3}, {240'000, Tier::Rain, 2}}) {
        if (drain >= below) continue;
        if (spread.front()->tier > easiest && spread.size() < count)
            problems.add(
                severity, LineId::None, "spread",
                fmt::format("the easiest difficulty {}is {}; with {} of drain time, under {}, a set must "
                            "have {} or easier, or {} difficulties",
                            set.ownsFolder() ? "" : "here ", limitsOf(*spread.front()->tier).withArticle,
                            minutesText(drain), minutesText(below), limitsOf(easiest).withArticle, count));
        break;
    }
}

} // namespace tactus::osu
