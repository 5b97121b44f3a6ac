#pragma once

#include "editor-core/document/workspace.h"

// Workspaces and steps as a journal's bytes. Ids and places are kept, so that the history still fits.
namespace tactus::recovery {

/// It holds the charts themselves, so it is never replayed onto a file.
struct Checkpoint {
    std::string bytes;
    /// The steps that it holds. Those farthest from the present are left out to keep it within its limit.
    std::size_t firstStep = 0;
    std::size_t endStep = 0;
};

constexpr std::size_t mostHistoryBytes = std::size_t{32} << 20;

Checkpoint checkpointOf(const Workspace& workspace, std::size_t historyBytes = mostHistoryBytes);
Result<Workspace> workspaceFrom(std::string_view checkpoint);
/// `Workspace::home`, without reading the rest.
std::filesystem::path homeIn(std::string_view checkpoint);

/// Go to where so many of the checkpoint's and later steps are done, and then make a new one, if any.
std::string moveBytes(std::size_t doneCount, const Step* step);
/// On failure the workspace is at some whole step.
Result<> makeMove(std::string_view move, Workspace& workspace);

} // namespace tactus::recovery
