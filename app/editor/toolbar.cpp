#include "app/editor/toolbar.h"

#include "app/editor/action_set.h"
#include "editor-core/timing/grid.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/song_analysis.h"
#include "widgets/panels/field_form.h"
#include "widgets/timeline/timeline.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace tactus {
namespace {

/// In the order of `SongAnalysis::Snap`, from its `Onsets` on.
constexpr std::array<std::string_view, 4> onsetChoices{"Onsets", "Bass", "Middle", "Treble"};
constexpr int firstOnsetSnap = int(SongAnalysis::Snap::Onsets);

Field snapField(const Editor& editor) {
    const SongAnalysis& analysis = editor.analysis();
    Field snap{"snap", analysis.snap() == SongAnalysis::Snap::HeardBeats ? "Heard" : "Snap",
               Field::Type::Choice};
    snap.value = analysis.snapsToOnsets() ? std::string(onsetChoices[int(analysis.snap()) - firstOnsetSnap])
                                          : fmt::format("1/{}", editor.divisor());
    snap.help = "Ticks in a beat: Shift+1 to 9, or [ and ]. O snaps to the song's onsets";
    for (const int divisor : snapDivisors) snap.choices.push_back(fmt::format("1/{}", divisor));
    // All, and then as the rows lie.
    for (const int choice : {0, 3, 2, 1}) snap.choices.emplace_back(onsetChoices[choice]);
    return snap;
}

void chooseSnap(Editor& editor, const std::string& choice) {
    if (const auto* const onsets = std::ranges::find(onsetChoices, choice); onsets != onsetChoices.end())
        editor.analysis().setSnap(SongAnalysis::Snap(firstOnsetSnap + (onsets - onsetChoices.begin())));
    else
        editor.setDivisor(qString(choice).section('/', 1).toInt());
}

/// The snap, then the options of the tool in hand.
FieldForm* makeOptions(Editor& editor, Timeline& timeline) {
    auto* form = new FieldForm(Qt::Horizontal, [&editor](const std::string& key, const std::string& value) {
        if (key == "snap") chooseSnap(editor, value);
        Result<> result = key == "snap" ? Result<>() : editor.tool().setOption(key, value);
        emit editor.optionsChanged();
        return result;
    });
    form->setObjectName("options");
    const auto refresh = [&editor, form] {
        std::vector<Field> fields = editor.tool().options();
        fields.insert(fields.begin(), snapField(editor));
        form->setFields(std::move(fields));
    };
    QObject::connect(&editor, &Editor::optionsChanged, form, refresh);
    QObject::connect(form, &FieldForm::refused, &editor, &Editor::said);
    QObject::connect(form, &FieldForm::finished, &timeline, qOverload<>(&QWidget::setFocus));
    refresh();
    return form;
}

/// Only a number, because the toolbar is full, and "Speed" there is an arrow's.
QToolButton* makeSpeedButton(Transport& transport) {
    auto* button = new QToolButton;
    button->setObjectName("playbackSpeed");
    button->setAccessibleName(QObject::tr("Playback speed"));
    button->setToolTip(QObject::tr("<b>Playback speed</b><br>Ctrl+Up and Ctrl+Down; with Shift by 5%"));
    button->setFocusPolicy(Qt::NoFocus);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->setText("200%");
    button->setFixedWidth(button->sizeHint().width());
    for (int percent = 25; percent <= 200; percent += 25) {
        QAction* item =
            button->menu()->addAction(QString("%1%").arg(percent), &transport,
                                      [&transport, percent] { transport.setRate(percent / 100.0); });
        item->setCheckable(true);
    }
    const auto refresh = [&transport, button] {
        button->setText(QString("%1%").arg(transport.ratePercent()));
        for (QAction* item : button->menu()->actions()) item->setChecked(item->text() == button->text());
    };
    QObject::connect(&transport, &Transport::stateChanged, button, refresh);
    refresh();
    return button;
}

} // namespace

QToolBar* makeToolbar(Editor& editor, Timeline& timeline, const ActionSet& actions) {
    auto* bar = new QToolBar(QObject::tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    const auto add = [&](std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) bar->addAction(actions.named(id));
    };

    add({"play.fromStart", "play.toggle", "play.loop", "play.metronome", "grid.tool"});
    bar->addWidget(makeSpeedButton(editor.transport()));
    bar->addSeparator();
    for (QAction* item : actions.all()) {
        if (!item->objectName().startsWith("tool.")) continue;
        bar->addAction(item);
        static_cast<QToolButton*>(bar->widgetForAction(item))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    bar->addSeparator();
    FieldForm* options = makeOptions(editor, timeline);
    options->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    bar->addWidget(options);
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(stretch);
    add({"sound.combo", "sound.whistle", "sound.finish", "sound.clap", "view.details", "view.follow"});
    bar->addSeparator();
    add({"test.play", "edit.undo", "edit.redo", "help.palette"});

    QAction* play = actions.named("play.toggle");
    QObject::connect(play, &QAction::toggled, play,
                     [play](bool isPlaying) { play->setIcon(icon(isPlaying ? "pause-fill" : "play-fill")); });
    return bar;
}

} // namespace tactus
