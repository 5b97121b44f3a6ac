#pragma once

#include "editor-core/document/check_context.h"
#include "editor-core/document/folder.h"
#include "editor-core/document/workspace.h"

// From what is open to what the checks are given, and back.
namespace tactus {

std::shared_ptr<const OpenChart> snapshotOf(const OpenFile& file);

/// Makes the folder, or package, of the active chart. Any thread may call what it returns.
std::function<std::shared_ptr<const Folder>()> folderMaker(const Workspace& workspace, SoundReader readSound,
                                                           std::shared_ptr<const Folder> before = {});

/// Does nothing once the chart no longer offers that `Remedy`.
std::shared_ptr<const Fix> remedyFix(std::string label, std::string key);
Result<> applyFix(Transaction& transaction, std::size_t file, const Fix& fix);

} // namespace tactus
