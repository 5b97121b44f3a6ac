#include "editor-core/document/checking.h"

namespace tactus {

std::shared_ptr<const OpenChart> snapshotOf(const OpenFile& file) {
    auto open = std::make_shared<OpenChart>();
    open->name = file.path.filename().string();
    open->savedName = file.savedPath.value_or(file.path).filename().string();
    open->chart = file.chart->snapshot();
    return open;
}

std::function<std::shared_ptr<const Folder>()> folderMaker(const Workspace& workspace, SoundReader readSound,
                                                           std::shared_ptr<const Folder> before) {
    if (workspace.package() != nullptr)
        return [contents = contentsOf(*workspace.package()), readSound] {
            return std::make_shared<const Folder>(contents.first, contents.second, readSound);
        };
    return [path = workspace.active().path.parent_path(), readSound, before = std::move(before)] {
        return std::make_shared<const Folder>(path, readSound, before.get());
    };
}

std::shared_ptr<const Fix> remedyFix(std::string label, std::string key) {
    return std::make_shared<const Fix>(
        Fix{std::move(label), [key = std::move(key)](const Chart& chart) {
                return std::ranges::count(chart.remedies(), key, &Remedy::key) > 0 ? chart.mend(key) : Edit{};
            }});
}

Result<> applyFix(Transaction& transaction, std::size_t file, const Fix& fix) {
    if (fix.setting) return transaction.applySetting(fix.setting->first, fix.setting->second);
    return fix.make(*transaction.workspace().files()[file].chart).map([&](Edit edit) {
        transaction.apply(file, std::move(edit));
    });
}

} // namespace tactus
