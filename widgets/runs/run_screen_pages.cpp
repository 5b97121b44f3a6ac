#include "audio/song.h"
#include "editor-core/arrows/challenges/bosses.h"
#include "widgets/runs/emblems.h"
#include "widgets/runs/run_boards.h"
#include "widgets/runs/run_screen.h"

// What each page of a run shows and offers.
namespace tactus::runs {

using audio::BuiltInSample;
using Shape = RunTile::Shape;

QString RunScreen::title() const {
    return qString(m_plan.title.empty() ? m_file.stem().string() : m_plan.title);
}

void RunScreen::showAside(Aside aside) {
    m_aside = aside;
    showPage();
}

void RunScreen::showPage(bool keepsFocus) {
    RunPage* const old = std::exchange(m_page, new RunPage(title(), *this));
    std::size_t focus = fillPage();
    const QString escape = isUnderWay() && m_aside == Aside::None ? tr("pause") : tr("back");
    m_page->addText({40, 690, 1200, 22},
                    m_usesGamepad ? tr("D-pad choose · A confirm · B %1").arg(escape)
                                  : tr("Arrow keys choose · Enter confirm · Esc %1").arg(escape),
                    {.size = 12, .tint = colour::dimText, .alignment = Qt::AlignRight});
    if (m_isPractice)
        m_page->addText({40, 690, 600, 22}, tr("Practice: this run does not enter the best list"),
                        {.size = 12, .tint = colour::warning});
    if (keepsFocus) {
        const std::size_t had = std::ranges::find(old->tiles(), old->focusWidget()) - old->tiles().begin();
        if (had < std::min(old->tiles().size(), m_page->tiles().size())) focus = had;
    }
    m_page->setGeometry(rect());
    m_page->show();
    m_page->tiles()[focus]->setFocus();
    if (old == nullptr) return;
    // One of its tiles may be what led here.
    old->hide();
    old->deleteLater();
}

std::size_t RunScreen::fillPage() {
    if (m_aside == Aside::Best) return fillBest();
    addTrack(*m_page, *m_run);
    if (m_run->phase() == Run::Phase::Modifiers) return fillModifiers();
    if (m_run->isOver()) return fillEnd();
    addKitBoard(*m_page, *m_run);
    if (m_aside == Aside::Menu) return fillMenu();
    if (m_run->phase() == Run::Phase::Level) return fillReady();
    return m_run->phase() == Run::Phase::Routes ? fillRoutes() : fillShop();
}

void RunScreen::addHeading(const QString& title, const QString& line, QRgb tint) {
    m_page->addText({40, 132, 1200, 48}, title,
                    {.size = 34, .tint = tint, .alignment = Qt::AlignHCenter, .isBold = true});
    m_page->addText({40, 180, 1200, 26}, line, {.tint = colour::dimText, .alignment = Qt::AlignHCenter});
}

void RunScreen::addButtons(const std::vector<Choice>& buttons) {
    constexpr int step = 300;
    int left = 640 - int(buttons.size()) * step / 2 + 6;
    for (const auto& [face, choose] : buttons)
        m_page->addTile({std::exchange(left, left + step), 570, step - 12, 52}, face, choose);
}

void RunScreen::addCards(const std::vector<Choice>& cards, int left, int right) {
    const int step = std::min(300, (right - left) / int(cards.size()));
    left = (left + right - int(cards.size()) * step) / 2 + 6;
    for (const auto& [face, choose] : cards)
        m_page->addTile({std::exchange(left, left + step), 220, step - 12, 336}, face, choose);
}

std::size_t RunScreen::fillModifiers() {
    m_page->addText({40, 14, 1200, 44}, title(),
                    {.size = 28, .tint = colour::accent, .alignment = Qt::AlignHCenter, .isBold = true});
    addHeading(tr("Choose modifiers"),
               tr("Any number, or none. Death ends the run. Your score will count %1%.")
                   .arg(qRound(100 * scoreFactor(m_modifiers))));
    const std::array kinds{tr("Easier"), tr("Different"), tr("Harder")};
    for (int kind = 0; kind < int(kinds.size()); ++kind) {
        const auto isOfKind = [kind](const arrows::Modifier& modifier) { return int(modifier.kind) == kind; };
        const int step =
            std::min(102, 306 / std::max(1, int(std::ranges::count_if(arrows::modifiers(), isOfKind))));
        QRect place(46 + kind * 400, 250, 388, step - 6);
        m_page->addText({place.left() + 8, 220, 300, 28}, kinds[kind],
                        {.tint = colour::dimText, .isBold = true});
        for (const arrows::Modifier& modifier : arrows::modifiers()) {
            if (!isOfKind(modifier)) continue;
            const double factor = modifier.stats[std::size_t(arrows::Stat::Score)];
            m_page->addTile(
                place,
                {.shape = Shape::Row,
                 .title = qString(modifier.label),
                 .text = qString(modifier.text),
                 .footer =
                     factor == 0
                         ? ""
                         : tr("Score %1%2%").arg(factor > 0 ? "+" : "−").arg(qRound(100 * std::abs(factor))),
                 .emblem = emblemOf(modifier.id),
                 .tint = upgradeTint(modifier),
                 .isOn = std::ranges::count(m_modifiers, modifier.id) > 0},
                [this, &modifier] {
                    if (std::erase(m_modifiers, modifier.id) == 0) m_modifiers.push_back(modifier.id);
                    sound(BuiltInSample::Hit);
                    showPage(true);
                });
            place.translate(0, step);
        }
    }
    addButtons({{{.title = tr("Best runs")}, [this] { showAside(Aside::Best); }},
                {{.title = tr("Start the run"), .tint = colour::loop},
                 [this] {
                     m_run->begin(m_modifiers);
                     sound(BuiltInSample::Crit);
                     showPage();
                 }},
                {{.title = tr("Back to the editor")}, [this] { leave(); }}});
    return m_page->tiles().size() - 2;
}

std::size_t RunScreen::fillReady() {
    const Leg& leg = m_run->leg();
    const Stage& stage = m_plan.stages[leg.stage];
    addHeading(stage.name.empty()
                   ? tr("Stage %1").arg(leg.stage + 1)
                   : tr("Stage %1: %2").arg(QString::number(leg.stage + 1), qString(stage.name)),
               m_news);
    const QRgb tint = leg.isBoss ? colour::error : colour::accent;
    m_page->addPlate({340, 220, 600, 336}, tint);
    m_page->addEmblem({604, 246, 72, 72}, leg.isBoss ? "fire" : "music-note-beamed", tint);
    m_page->addText({360, 326, 560, 56}, leg.isBoss ? tr("Boss") : tr("Level %1").arg(qString(leg.label)),
                    {.size = 42, .tint = tint, .alignment = Qt::AlignHCenter, .isBold = true});
    m_page->addText({360, 382, 560, 24}, tr("%1 · pays %2").arg(qString(leg.file), figureText(leg.pay)),
                    {.size = 14, .tint = colour::dimText, .alignment = Qt::AlignHCenter});

    m_staged = stageLevel();
    QStringList lines;
    if (const arrows::Challenge* boss = arrows::findBoss(leg.mechanic)) lines << qString(boss->about);
    if (m_run->legIndex() == 0 || m_run->legs()[m_run->legIndex() - 1].stage != leg.stage) {
        QStringList news;
        for (const std::string& name : stage.introduces) news << introducedText(name);
        if (!news.isEmpty()) lines << tr("New in this stage: %1.").arg(news.join(", "));
    }
    if (m_staged && !m_staged->song) lines << tr("It has no song, so a metronome plays.");
    m_page->addText({380, 426, 520, 120}, m_staged ? lines.join(' ') : qString(m_staged.error()),
                    {.size = 18,
                     .tint = m_staged ? colour::text : colour::error,
                     .alignment = Qt::AlignHCenter,
                     .wraps = true});
    if (!m_staged) {
        addButtons({{{.title = tr("Back to the editor")}, [this] { leave(); }}});
        return 0;
    }
    addButtons({{{.title = tr("Watch autoplay play it")}, [this] { playLevel(true); }},
                {{.title = tr("Play"), .tint = colour::loop}, [this] { playLevel(false); }},
                {{.title = tr("Skip it with autoplay")}, [this] {
                     skipLevel();
                     showPage();
                 }}});
    return 1;
}

std::size_t RunScreen::fillRoutes() {
    addHeading(tr("Level %1 cleared").arg(qString(m_run->legs()[m_run->levelsCleared() - 1].label)),
               tr("Choose one reward"), colour::loop);
    addPayBoard(*m_page, {46, 220, 330, 336}, m_run->payments());
    std::vector<Choice> cards;
    for (const Route* route : m_run->routes()) {
        const bool converts = route->cards == 0 && !m_run->kit().isOfUse(route->gives);
        const QRgb tint = route->cards > 0            ? (route->isFree ? colour::accent : currencyColour)
                          : route->gives.currency > 0 ? rerollColour
                                                      : healthColour;
        const auto choose = [this, route, index = cards.size()] {
            m_run->chooseRoute(index);
            if (route->cards == 0)
                m_news =
                    tr("%1: %2").arg(qString(route->label),
                                     boonText(m_run->wasRouteConverted() ? route->converts : route->gives));
            sound(BuiltInSample::Crit);
            showPage();
        };
        cards.push_back({{.shape = Shape::Card,
                          .title = qString(route->label),
                          .text = qString(route->text),
                          .note = converts ? tr("Now it gives %1").arg(boonText(route->converts)) : "",
                          .emblem = emblemOf(route->id),
                          .tint = tint},
                         choose});
    }
    addCards(cards, 400, 1240);
    return 0;
}

RunTile::Face RunScreen::faceOfCard(std::size_t index) const {
    const Card& card = m_run->cards()[index];
    const arrows::Upgrade& upgrade = *card.upgrade;
    const bool isFree = m_run->route()->isFree;
    const int held = m_run->kit().copiesOf(upgrade);
    return {.shape = Shape::Card,
            .title = qString(upgrade.label),
            .caption = tr("%1 · %2").arg(categoryText(upgrade.category), lifetimeText(upgrade.lifetime)),
            .text = qString(upgrade.text),
            .note = card.isSold ? ""
                    : !m_run->canBuy(index)
                        ? tr("You need %1 more").arg(figureText(card.price - m_run->kit().currency()))
                    : card.isBargain && !isFree                         ? tr("A bargain")
                    : !m_run->isUseful(index) && !upgrade.isSituational ? tr("Of little use just now")
                    : held > 0 ? tr("You hold %1 of %2").arg(held).arg(upgrade.mostCopies)
                               : "",
            .footer = card.isSold ? tr("Bought")
                      : isFree    ? tr("Free")
                                  : figureText(card.price),
            .hasCoin = !card.isSold && !isFree,
            .emblem = emblemOf(upgrade.id),
            .tint = upgradeTint(upgrade),
            .isDimmed = !m_run->canBuy(index)};
}

void RunScreen::reroll() {
    if (m_aside != Aside::None || m_run->phase() != Run::Phase::Shop) return;
    sound(m_run->reroll() ? BuiltInSample::Clap : BuiltInSample::Miss);
    showPage(true);
}

std::size_t RunScreen::fillShop() {
    const Route& route = *m_run->route();
    addHeading(qString(route.label),
               route.isFree ? qString(route.text)
                            : tr("You have %1 to spend").arg(figureText(m_run->kit().currency())),
               currencyColour);
    std::vector<Choice> cards;
    for (std::size_t index = 0; index < m_run->cards().size(); ++index) {
        cards.emplace_back(faceOfCard(index), [this, index] {
            sound(m_run->buy(index) ? BuiltInSample::Crit : BuiltInSample::Miss);
            showPage(m_run->phase() == Run::Phase::Shop);
        });
    }
    addCards(cards, 40, 1240);
    const QString forLeaving = m_run->rewardsLeaving() ? boonText(economy().forLeaving) : "";
    std::vector<Choice> buttons{
        {{.title = tr("Leave"), .caption = forLeaving, .tint = colour::loop}, [this, forLeaving] {
             if (!forLeaving.isEmpty()) m_news = tr("For buying nothing: %1").arg(forLeaving);
             m_run->leaveShop();
             showPage();
         }}};
    if (!route.isFree)
        buttons.insert(buttons.begin(), {{.title = tr("Reroll (%1 left)").arg(m_run->kit().rerolls()),
                                          .caption = m_usesGamepad ? "X" : "R",
                                          .isDimmed = !m_run->canReroll()},
                                         [this] { reroll(); }});
    addButtons(buttons);
    return 0;
}

std::size_t RunScreen::fillEnd() {
    const bool isWon = m_run->phase() == Run::Phase::Won;
    const QRgb tint = isWon ? currencyColour : colour::error;
    addHeading(isWon          ? tr("You won the run")
               : m_wasGivenUp ? tr("You gave up")
                              : tr("Out of health"),
               isWon ? title() : tr("%1 ends at level %2").arg(title(), qString(m_run->leg().label)), tint);
    m_page->addPlate({46, 220, 420, 336}, tint);
    m_page->addEmblem({226, 242, 60, 60}, isWon ? "trophy-fill" : "card-open-wounds", tint);
    m_page->addText({66, 314, 380, 50},
                    tr("%1 of %2 levels").arg(m_run->levelsCleared()).arg(m_run->legs().size()),
                    {.size = 36, .alignment = Qt::AlignHCenter, .isBold = true});
    m_page->addText({66, 368, 380, 34}, tr("Score %1").arg(figureText(m_run->score())),
                    {.size = 22, .alignment = Qt::AlignHCenter});
    const std::optional<std::size_t> place = m_place.value_or(std::nullopt);
    m_page->addText({76, 430, 360, 116},
                    !m_place       ? tr("It could not be kept: %1").arg(qString(m_place.error()))
                    : place == 0   ? tr("Your best run yet!")
                    : place        ? tr("Number %1 of your best runs").arg(*place + 1)
                    : m_isPractice ? tr("A practice run is not ranked")
                                   : tr("Not among your best"),
                    {.size = 18,
                     .tint = place ? currencyColour : colour::dimText,
                     .alignment = Qt::AlignHCenter,
                     .wraps = true});
    addBestBoard(*m_page, {478, 220, 756, 336}, m_best->load(), place);
    addButtons({{{.title = tr("Play again"), .tint = colour::loop}, [this] { startAgain(); }},
                {{.title = tr("Back to the editor")}, [this] { leave(); }}});
    return 0;
}

std::size_t RunScreen::fillMenu() {
    addHeading(tr("Paused"), tr("The run waits while you edit, and plays your levels as they are then"));
    m_page->addTile({470, 270, 340, 56}, {.title = tr("Go on"), .tint = colour::loop},
                    [this] { showAside(Aside::None); });
    m_page->addTile({470, 336, 340, 56}, {.title = tr("Back to the editor")}, [this] { leave(); });
    m_page->addTile({470, 402, 340, 56}, {.title = tr("Give up the run"), .tint = colour::error},
                    [this] { giveUp(); });
    return 0;
}

std::size_t RunScreen::fillBest() {
    addHeading(title(), tr("By levels cleared, and then by score"), colour::accent);
    addBestBoard(*m_page, {262, 220, 756, 336}, m_best->load(), {});
    addButtons({{{.title = tr("Back")}, [this] { showAside(Aside::None); }}});
    return 0;
}

} // namespace tactus::runs
