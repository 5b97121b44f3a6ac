#include "app/editor/actions/action.h"
#include "widgets/editor/problem_commands.h"

namespace tactus {

std::span<const Action> problemActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "problem.next",
         .menu = "Edit/Problems",
         .text = "Next problem",
         .keys = "F12",
         .run = [](Parts& parts) { stepToProblem(parts.editor, 1); }},
        {.id = "problem.previous",
         .menu = "Edit/Problems",
         .text = "Previous problem",
         .keys = "Shift+F12",
         .run = [](Parts& parts) { stepToProblem(parts.editor, -1); }},
        {.id = "problem.fix",
         .menu = "Edit/Problems",
         .text = "Fix the problem at the playhead",
         .keys = "Ctrl+F12",
         .run = [](Parts& parts) { fixProblemAtPlayhead(parts.editor); },
         .help = "Where a fix is safe"},
        {.id = "problem.dismiss",
         .menu = "Edit/Problems",
         .text = "Dismiss the problems at the playhead",
         .keys = "Ctrl+Shift+F12",
         .run = [](Parts& parts) { dismissProblemsAtPlayhead(parts.editor); },
         .help = "The Problems panel brings them back"},
    });
    return rows;
}

} // namespace tactus
