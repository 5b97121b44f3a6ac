#include "app/editor/chart_banners.h"

#include "widgets/editor/editor.h"
#include "widgets/look/theme.h"
#include "widgets/panels/banners.h"

namespace tactus {

void watchForTrouble(Editor& editor, Banners& banners, const std::function<void()>& showProblems,
                     const std::function<void()>& showSound) {
    // Between steps only: a banner that came or went during a drag would move the timeline under the mouse.
    QObject::connect(&editor, &Editor::historyChanged, &banners,
                     [&editor, &banners, showProblems, shown = std::vector<Remedy>()]() mutable {
                         std::vector<Remedy> remedies = editor.chart().remedies();
                         if (remedies == shown) return;
                         shown = std::move(remedies);
                         banners.withdrawAll("remedy.");
                         for (const Remedy& remedy : shown) {
                             const auto mend = [&editor, remedy] {
                                 editor.edit(remedy.label, [&] { return editor.chart().mend(remedy.key); });
                             };
                             banners.post("remedy." + qString(remedy.key),
                                          {.text = qString(remedy.trouble),
                                           .buttons = {{qString(remedy.label), mend},
                                                       {Banners::tr("Show problems"), showProblems}}});
                         }
                     });

    QObject::connect(
        &editor.transport(), &Transport::deviceChanged, &banners, [&editor, &banners, showSound] {
            using State = audio::DeviceStatus::State;
            const audio::DeviceStatus status = editor.transport().player().status();
            if (status.state == State::Sounding) banners.withdraw("device");
            if (status.state != State::Silent) return;
            banners.post("device",
                         {.text = Banners::tr("%1 Editing goes on in silence.").arg(qString(status.cause)),
                          .buttons = {{Banners::tr("Choose a device"), showSound}}});
        });
}

} // namespace tactus
