#include "widgets/editor/problem_commands.h"

#include "editor-core/document/text.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/problem_watcher.h"
#include "widgets/look/theme.h"

namespace tactus {
namespace {

/// The playhead may rest on a whole sample, or on the tick that a time was rounded from.
constexpr Seconds nearPlayhead{0.002};

std::vector<FileProblem> problemsAtPlayhead(const Editor& editor) {
    const Findings& findings = editor.problems().findings();
    const Seconds now = editor.transport().position();
    std::vector<FileProblem> found;
    for (auto mark = std::ranges::lower_bound(findings.marks, now - nearPlayhead, {}, &Findings::Mark::time);
         mark != findings.marks.end() && mark->time <= now + nearPlayhead; ++mark)
        found.push_back({editor.workspace().activeIndex(), findings.problems[mark->index]});
    return found;
}

} // namespace

void visitProblem(Editor& editor, const FileProblem& found) {
    editor.cancelGesture();
    if (found.file != editor.workspace().activeIndex()) editor.activate(found.file);
    if (editor.chart().isEvent(found.problem.line)) editor.select({found.problem.line});
    if (found.problem.time) editor.transport().seek(*found.problem.time);
}

void stepToProblem(Editor& editor, int way) {
    const Findings& findings = editor.problems().findings();
    // The playhead can reach no other.
    const auto from = [&](Seconds time) {
        return std::ranges::lower_bound(findings.marks, time, {}, &Findings::Mark::time);
    };
    const std::span marks(from(Seconds{}), from(editor.transport().end() + instant));
    if (marks.empty()) {
        emit editor.said(Editor::tr("There is no problem on the timeline."));
        return;
    }
    const Seconds now = editor.transport().position();
    auto mark = std::ranges::lower_bound(marks, now + nearPlayhead * way, {}, &Findings::Mark::time);
    if (way < 0) mark = std::prev(mark == marks.begin() ? marks.end() : mark);
    if (mark == marks.end()) mark = marks.begin();
    const std::size_t index = mark->index;
    const FileProblem found{editor.workspace().activeIndex(), findings.problems[index]};
    visitProblem(editor, found);
    emit editor.said(qString(sentenceOf(found.problem)));
    emit editor.problems().steppedTo(index);
}

void fixProblems(Editor& editor, const std::vector<FileProblem>& found) {
    if (found.empty()) return;
    editor.cancelGesture();
    const auto isTrue = [&](const FileProblem& one) {
        return editor.problems().findingsOf(one.file).revision ==
               editor.workspace().files()[one.file].revision;
    };
    if (!std::ranges::all_of(found, isTrue)) {
        emit editor.said(Editor::tr("The checks are still catching up with the last edit."));
        return;
    }
    const std::string name =
        found.size() == 1 ? found.front().problem.fix->label : "Fix " + counted(found.size(), "problem");
    editor.perform(name, [&](Transaction& transaction) {
        for (const auto& [file, problem] : found) {
            if (const Result<> fixed = applyFix(transaction, file, *problem.fix); !fixed)
                emit editor.said(qString(fixed.error()));
        }
    });
}

void fixProblemAtPlayhead(Editor& editor) {
    const std::vector<FileProblem> here = problemsAtPlayhead(editor);
    const auto fixable =
        std::ranges::find_if(here, [](const FileProblem& one) { return one.problem.fix != nullptr; });
    if (fixable != here.end())
        fixProblems(editor, {*fixable});
    else
        emit editor.said(Editor::tr("No problem at the playhead has a safe fix."));
}

void dismissProblemsAtPlayhead(Editor& editor) {
    const std::vector<FileProblem> here = problemsAtPlayhead(editor);
    for (const auto& [file, problem] : here) editor.problems().dismiss(file, problem);
    emit editor.said(qString("Dismissed " + counted(here.size(), "problem")));
}

std::string sentenceOf(const Problem& problem) {
    std::string text = problem.message;
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() += 'A' - 'a';
    return text;
}

} // namespace tactus
