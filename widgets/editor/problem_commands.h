#pragma once

#include "editor-core/document/problem.h"

#include <vector>

// What the user does with problems, from the panel or with keys.
namespace tactus {

class Editor;

struct FileProblem {
    /// Of the workspace.
    std::size_t file = 0;
    Problem problem;
};

/// Shows its chart, goes to its time and selects its event.
void visitProblem(Editor& editor, const FileProblem& found);
/// To the next moment with a problem after the playhead for 1, and before it for -1; round at the ends.
void stepToProblem(Editor& editor, int way);

/// Applies their fixes as one step.
void fixProblems(Editor& editor, const std::vector<FileProblem>& found);
void fixProblemAtPlayhead(Editor& editor);
void dismissProblemsAtPlayhead(Editor& editor);

/// "a dash is…" as "A dash is…"
std::string sentenceOf(const Problem& problem);

} // namespace tactus
