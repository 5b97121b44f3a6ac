#include "editor-core/runs/plan.h"

#include "editor-core/arrows/challenges/bosses.h"
#include "editor-core/arrows/table_entry.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"
#include "editor-core/runs/economy.h"

#include <QRegularExpression>

#include <set>
#include <sstream>

namespace tactus::runs {
namespace {

using arrows::TableEntry;

/// toml++ drops comments, so they are found here: a '#' outside quotes, to the line's end.
std::map<std::size_t, std::string> commentsByLine(const std::string& text) {
    std::map<std::size_t, std::string> comments;
    std::size_t line = 1;
    char quote = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (quote == '"' && text[i] == '\\' && text[i + 1] != '\n') {
            ++i;
        } else if (text[i] == '\n') {
            ++line;
        } else if (quote != 0) {
            if (text[i] == quote) quote = 0;
        } else if (text[i] == '"' || text[i] == '\'') {
            quote = text[i];
        } else if (text[i] == '#') {
            const std::string_view comment = std::string_view(text).substr(i, text.find('\n', i) - i);
            comments[line] = trimmed(comment);
            i += comment.size() - 1;
        }
    }
    return comments;
}

class PlanReader {
public:
    explicit PlanReader(const std::string& text) : m_comments(commentsByLine(text)) {}

    Plan read(const toml::table& file) {
        Plan plan;
        for (const TableEntry& entry : uniqueKeys(arrows::entriesOf(file))) {
            if (entry.key != "stage") keepComments(plan.comments[entry.key], entry.line());
            if (entry.key == "title")
                plan.title = isEmpty(entry) ? "" : entry.text();
            else if (entry.key == "health")
                plan.health = entry.whole(1, arrows::mostStartHealth);
            else if (entry.key == "currency")
                plan.currency = entry.whole(0, mostPay);
            else if (entry.key == "rerolls")
                plan.rerolls = entry.whole(0, mostStartRerolls);
            else if (entry.key == "stage")
                for (const TableEntry& item : atMost(entry, mostStages)) plan.stages.push_back(stage(item));
            else
                entry.refuse("is no key of a run, which has title, health, currency, rerolls and [[stage]]");
        }
        keepComments(plan.comments["end"], SIZE_MAX);
        return plan;
    }

private:
    static bool isEmpty(const TableEntry& entry) {
        return trimmed(entry.value->value_or(std::string_view("?"))).empty();
    }

    /// TOML itself tells keys apart by their letter case.
    static std::vector<TableEntry> uniqueKeys(std::vector<TableEntry> entries) {
        std::set<std::string> seen;
        for (const TableEntry& entry : entries) {
            if (!seen.insert(entry.key).second) entry.refuse("is spelled in two ways");
        }
        return entries;
    }

    static std::vector<TableEntry> atMost(const TableEntry& list, std::size_t most) {
        std::vector<TableEntry> items = list.items();
        if (items.size() > most) items[most].refuse(fmt::format("goes beyond the limit of {}", most));
        return items;
    }

    static std::string introduced(const TableEntry& item) {
        const std::string name = item.text();
        if (const std::size_t type = arrows::indexOfName(arrows::arrowTypeNames, name);
            type < arrows::arrowTypeNames.size())
            return std::string(arrows::arrowTypeNames[type]);
        if (const arrows::Challenge* challenge = arrows::findChallenge(name)) return challenge->name;
        item.refuse(fmt::format("has {}, which is no arrow type or challenge", excerpt(name)));
    }

    static std::string mechanic(const TableEntry& entry) {
        std::vector<std::string_view> names;
        for (const arrows::Challenge& boss : arrows::bosses()) names.push_back(boss.name);
        return std::string(names[entry.indexIn(names)]);
    }

    Stage stage(const TableEntry& heading) {
        Stage stage{.line = heading.line()};
        keepComments(stage.comments["stage"], heading.line());
        for (const TableEntry& entry : uniqueKeys(heading.entries())) {
            const bool isOneLine = entry.value->source().end.line == entry.line();
            // A comment beside a list of one line is the list's; in a longer one it is a level's.
            if (entry.key != "boss")
                keepComments(stage.comments[entry.key], entry.line() - (isOneLine ? 0 : 1));
            if (entry.key == "name")
                stage.name = isEmpty(entry) ? "" : entry.text();
            else if (entry.key == "introduces")
                std::ranges::transform(entry.items(), std::back_inserter(stage.introduces), introduced);
            else if (entry.key == "pay")
                stage.pay = entry.whole(0, mostPay);
            else if (entry.key == "levels")
                for (const TableEntry& item : atMost(entry, mostLevelsInStage))
                    stage.levels.push_back(level(item));
            else if (entry.key == "boss")
                stage.boss = level(entry);
            else if (entry.key == "mechanic")
                stage.mechanic = isEmpty(entry) ? "" : mechanic(entry);
            else
                entry.refuse(
                    "is no key of a stage, which has name, introduces, pay, levels, boss and mechanic");
        }
        return stage;
    }

    PlannedLevel level(const TableEntry& item) {
        constexpr std::size_t mostNameBytes = 1000;
        PlannedLevel level{.line = item.line()};
        keepComments(level.comments["file"], item.line());
        if (item.value->is_string()) {
            level.file = item.text(mostNameBytes);
        } else if (item.value->is_table()) {
            for (const TableEntry& entry : uniqueKeys(item.entries())) {
                if (entry.key == "file")
                    level.file = entry.text(mostNameBytes);
                else if (entry.key == "pay")
                    level.pay = entry.whole(0, mostPay);
                else
                    entry.refuse("is no key of a level, which has file and pay");
            }
        }
        if (level.file.empty())
            item.refuse(R"(must name a level, as "a.txt" or { file = "a.txt", pay = 300 })");
        return level;
    }

    /// Those not yet taken, up to and on that line.
    void keepComments(std::string& kept, std::size_t line) {
        for (; !m_comments.empty() && m_comments.begin()->first <= line; m_comments.erase(m_comments.begin()))
            kept += m_comments.begin()->second + '\n';
    }

    std::map<std::size_t, std::string> m_comments;
};

std::string tomlString(const std::string& text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
    return out.str();
}

std::string commentAt(const Comments& comments, const std::string& key, std::string_view indent = {}) {
    const auto found = comments.find(key);
    std::istringstream lines(found != comments.end() ? found->second : "");
    std::string text;
    for (std::string line; std::getline(lines, line);) text += fmt::format("{}{}\n", indent, line);
    return text;
}

/// Without a value, only its comments stay.
std::string keyLine(const Comments& comments, const std::string& key, const std::string& value) {
    return commentAt(comments, key) + (value.empty() ? "" : fmt::format("{} = {}\n", key, value));
}

std::string textOrNothing(const std::string& text) {
    return trimmed(text).empty() ? "" : tomlString(std::string(trimmed(text)));
}

std::string levelValue(const PlannedLevel& level) {
    return level.pay ? fmt::format("{{ file = {}, pay = {} }}", tomlString(level.file), *level.pay)
                     : tomlString(level.file);
}

std::string stageText(const Stage& stage) {
    std::vector<std::string> names;
    std::ranges::transform(stage.introduces, std::back_inserter(names), tomlString);
    std::string levels = "[\n";
    for (const PlannedLevel& level : stage.levels)
        levels += fmt::format("{}    {},\n", commentAt(level.comments, "file", "    "), levelValue(level));

    std::string text = '\n' + commentAt(stage.comments, "stage") + "[[stage]]\n";
    text += keyLine(stage.comments, "name", textOrNothing(stage.name));
    text += keyLine(stage.comments, "introduces",
                    names.empty() ? "" : fmt::format("[{}]", fmt::join(names, ", ")));
    text += keyLine(stage.comments, "pay", stage.pay ? fmt::to_string(*stage.pay) : "");
    text += keyLine(stage.comments, "levels", levels + ']');
    if (stage.boss)
        text +=
            fmt::format("{}boss = {}\n", commentAt(stage.boss->comments, "file"), levelValue(*stage.boss));
    return text + keyLine(stage.comments, "mechanic", textOrNothing(stage.mechanic));
}

} // namespace

std::vector<Leg> Plan::legs() const {
    std::vector<Leg> all;
    for (std::size_t i = 0; i < stages.size(); ++i) {
        const Stage& stage = stages[i];
        const auto legOf = [&](const PlannedLevel& level, bool isBoss, const std::string& place) {
            return Leg{.stage = i,
                       .isBoss = isBoss,
                       .label = fmt::format("{}-{}", i + 1, place),
                       .file = level.file,
                       .pay = level.pay.value_or(stage.pay.value_or(economy().basePay)),
                       .mechanic = isBoss ? stage.mechanic : "",
                       .line = level.line};
        };
        for (std::size_t place = 0; place < stage.levels.size(); ++place)
            all.push_back(legOf(stage.levels[place], false, fmt::to_string(place + 1)));
        if (stage.boss) all.push_back(legOf(*stage.boss, true, "Boss"));
    }
    return all;
}

Result<Plan> readPlan(std::string_view fileName, const std::string& bytes) try {
    if (bytes.size() > arrows::mostTableBytes)
        return failure("{}:1: a run may be up to {} KB", fileName, arrows::mostTableBytes >> 10);
    const std::string text = arrows::tableText(bytes);
    return PlanReader(text).read(toml::parse(text));
} catch (const toml::parse_error& error) {
    return tl::unexpected(arrows::troubleText(fileName, error));
}

Result<Plan> openPlan(const std::filesystem::path& path) {
    return readFile(path, arrows::mostTableBytes).and_then([&](const std::string& bytes) {
        return readPlan(path.string(), bytes);
    });
}

std::string planText(const Plan& plan) {
    const auto unlessZero = [](int value) { return value == 0 ? "" : fmt::to_string(value); };
    std::string text = keyLine(plan.comments, "title", textOrNothing(plan.title));
    text += keyLine(plan.comments, "health", fmt::to_string(plan.health));
    text += keyLine(plan.comments, "currency", unlessZero(plan.currency));
    text += keyLine(plan.comments, "rerolls", unlessZero(plan.rerolls));
    for (const Stage& stage : plan.stages) text += stageText(stage);
    return text + commentAt(plan.comments, "end");
}

Result<> savePlan(const Plan& plan, const std::filesystem::path& path) {
    const std::string text = planText(plan);
    return readPlan(path.string(), text).and_then([&](const Plan&) { return writeFile(path, text); });
}

bool isRunName(const std::filesystem::path& path) {
    return hasExtension(path, ".toml");
}

bool looksLikeRun(const std::filesystem::path& path) {
    if (!isRunName(path) || isLitter(path.string()) || path.filename().string().starts_with("._"))
        return false;
    const QRegularExpression stageStart(R"(^[ \t]*(\[\[[ \t]*stage[ \t]*\]\]|stage[ \t]*=[ \t]*\[))",
                                        QRegularExpression::CaseInsensitiveOption |
                                            QRegularExpression::MultilineOption);
    const std::string text = arrows::tableText(readFile(path, arrows::mostTableBytes).value_or(""));
    return stageStart.match(QString::fromStdString(text)).hasMatch();
}

} // namespace tactus::runs
