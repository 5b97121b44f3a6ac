#pragma once

#include "editor-core/document/workspace.h"

// What the active chart has been.
namespace tactus {

/// A snapshot of it as it is when so many steps are done; null if it is not in the workspace then.
/// Not while a transaction is open.
std::unique_ptr<Chart> chartAtStep(const Workspace& workspace, std::size_t doneCount);

/// The same as it was when last opened or saved; null if the history no longer leads there.
std::unique_ptr<Chart> chartAsSaved(const Workspace& workspace);

/// A real path to read it as last saved; absent if it never was.
std::optional<std::filesystem::path> savedCopyOf(const Workspace& workspace);

} // namespace tactus
