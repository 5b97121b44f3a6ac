#pragma once

class QToolBar;

namespace tactus {

class ActionSet;
class Editor;
class Timeline;

QToolBar* makeToolbar(Editor& editor, Timeline& timeline, const ActionSet& actions);

} // namespace tactus
