#include "engine/orders/lexicon.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace sealed::prose {
namespace {

/// Spaces part the phrases, and a hyphen the words of one. A lead's list begins with itself.
const std::vector<std::pair<Role, std::string_view>> role_phrases{
    {Role::filler,
     "a an the i we me us my our his her its their him them it he she they this that these those s "
     "d m ll re ve am is are be will shall would should must can could may do does have has let "
     "lets like want wish need intend plan propose prefer choose pick decide decided opt ought "
     "going-to gonna think reckon guess suppose order orders ordered instruct tell try time just "
     "simply now first second next finally lastly meanwhile otherwise again still always also too "
     "as-well likewise ok okay right alright well oh yes yeah here there up down out off over back "
     "across along away round straight directly immediately at-once quickly fast hard asap of as "
     "with-all-speed at-full-speed at-the-double as-possible as-they-can all-the-way of-course "
     "this-turn this-move this-round for-now for-the-present from-now-on in-future for-the-future "
     "today as-follows both each entire whole general gen colonel col captain capt major lt lord "
     "sergeant private hms enemy anyone anybody anything anywhere everywhere keep keeping square "
     "squares hex figure figures points strength percent per-cent cm position positions ground "
     "where-it-is where-they-are where-he-is where-she-is where-we-are as-they-are in-place astern "
     "in-line behind together at-home could-you can-you would-you will-you like-you want-you u "
     "if-possible if-you-please if-you-can that-s-all that-is-all nothing-else no-other-orders "
     "no-other-moves no-other-losses standing-order standing-instruction result battle beach side "
     "what-i-meant looking-forward let-me-know my-move your-move next-move go-ahead ps game please "
     "pls plz kindly better had-better losses throughout obviously literally definitely lol haha "
     "sorry reach a-turn one-turn one-more-turn another-turn this-time this-one for-me from-me "
     "onward onwards about turn-about turn-round turn-around alongside sgt mr monsieur which who "
     "at-dawn at-first-light at-daybreak forthwith promptly smartly post-haste kindly really "
     "i-m-afraid setting handle settle nothing-further without-asking without-asking-me "
     "no-need-to-ask every-time each-time on-the-same-spot in-her-wake for-the-time-being though "
     "therefore thats that-s-it thats-it mate y-all in-support only-needs only-need "
     "otherwise going-for please-note "
     "in-case-of in-the-event-of ( ) ? : -"},
    {Role::courtesy,
     "thanks thank-you many-thanks thx ta cheers hi hello hey dear morning evening good-morning "
     "good-evening good-afternoon umpire sir regards kind-regards best best-wishes all-the-best "
     "yours yours-sincerely sincerely love good-luck take-care stay-safe keep-well no-worries hiya "
     "howdy hola hej ciao "
     "rgds much-obliged "
     "no-rush no-hurry no-problem hi-all hi-everyone can-t-wait chat-soon speak-soon i-remain"},
    {Role::joint, ", and n plus but so while whilst because / ="},
    {Role::motion,
     "move march go head send take bring push proceed advance ride shift get make pull press come "
     "run-away assemble "
     "continue carry-on follow sail steer run walk crawl return retire withdraw retreat fall-back "
     "put post station set dispatch transfer swing lead start begin slip concentrate stick arrive "
     "divert redirect detach hurry hasten rush dash gallop trot steam creep sneak venture "
     "sally-forth "
     "converge gather muster regroup relocate redeploy travel journey strike-out strike-north "
     "strike-south strike-east strike-west demonstrate probe reconnoitre recce scout-up scout-out "
     "drift have-a-look take-a-look"},
    {Role::all, "every-man all everyone everybody everything the-lot whole-lot army armies fleet"},
    {Role::rest,
     "the-rest rest-of remainder others all-others all-other all-the-others all-the-other "
     "all-the-rest "
     "everyone-else everybody-else everything-else the-remaining all-remaining nobody-else"},
    {Role::men,
     "men troops lads boys guys lot division corps force forces command stack column group squad "
     "units counters ships co section party fellows chaps"},
    {Role::troops,
     "regiment regiments regt brigade brigades battalion unit counter infantry cavalry artillery "
     "foot horse gun guns cannon gunners dragoons militia decoy decoys scouts ship flagship "
     "dummies bde div arty cav inf company companies frigate frigates squadron commander leader "
     "leaders reserve flank attack assault ambush engaged "
     "broadside casualties forward computer avoid aim starboard pikes"},
    {Role::except,
     "except except-for apart-from other-than but-not bar less minus without excluding instead-of "
     "rather-than"},
    {Role::regret,
     "actually instead rather scratch cancel ignore disregard correction meant i-mean oops whoops "
     "belay undo scrap strike forget nope don-t-seal should-have not-sure-about never-mind "
     "second-thoughts on-reflection "
     "changed-my-mind change-that make-that make-it should-be should-read swap typo wrong mistake "
     "no-wait "
     "oh-wait hang-on hold-on other-way after-all"},
    {Role::hedge, "or maybe perhaps might possibly either only later next-turn"},
    {Role::condition,
     "if only-if unless when whenever once provided in-case should-we should-they"},
    {Role::denial,
     "no not never nobody don-t dont won-t can-t cannot you your was were had did last-turn "
     "last-time why what how"},
    {Role::lead, "to into onto towards toward as-far-as > → ⇒ ➔ ➜"},
    {Role::lead, "at in on upon against inside @"},
    {Role::lead, "from out-of"},
    {Role::lead, "on-turn in-turn at-turn not-before-turn not-until-turn"},
    {Role::lead, "by via through by-way-of passing passing-through passing-from"},
    {Role::lead,
     "with along-with together-with taking bringing retain retaining under followed-by led-by"},
    {Role::lead, "for"},
    {Role::lead, "until till"},
    {Role::lead, "then and-then after-that afterwards thence"},
    {Role::lead, "facing face faces heading direction"}};

/// Other names for verbs that several games have, each list led by its verb.
const std::vector<std::string_view> thesaurus{
    "hold pass wait stay remain sit sit-tight stay-put stand-still stand-fast leave keep "
    "do-nothing "
    "no-moves no-move no-orders no-new-orders no-change no-changes carry-on continue keep-going "
    "hold-course keep-course maintain-course steady-as-she-goes as-before default "
    "nothing-new nothing-to-add nothing-to-change nothing-from-me no-further-orders looks-fine "
    "looks-good fine-as-it-is as-you-were",
    "stand stand-fast stand-firm stand-ground hold-ground hold-firm hold stay stay-put fight "
    "give-battle no-retreat not-retreat don-t-retreat",
    "retreat withdraw fall-back pull-back pull-out retire give-way run-away",
    "on-contact contact in-contact upon-contact meet encounter attacked engaged run-into bump-into "
    "always from-now-on in-future for-the-future",
    "break-off broken-off",
    "winner win won victory victor victorious beat",
    "undecided draw drawn stalemate inconclusive no-winner nobody-won nobody-has-won",
    "losses lost lose casualties",
    "fallen fell killed dead died",
    "quick-battle roll dice",
    "deploy place position garrison",
    "place deploy put start set-up line-up",
    "halt stop",
    "fire shoot target fire-on open-fire broadside take-shot",
    "hold-fire don-t-fire do-not-fire don-t-shoot no-shooting",
    "aim target fire shoot lay laid train point",
    "charge attack",
    "advance forward",
    "delegate computer take-over computer-fight computer-play",
    "lead commander commander-joins commander-with commander-goes-with general-with ride-with",
    "land go-ashore disembark hit-beach",
    "gallery dig-in dug-in",
    "run leg-it sprint",
    "flee send-home run-for-home",
    "press-on push-on",
    "decline refuse-action refuse-battle no-battle",
    "fight give-battle bring-it-on",
    "move occupy"};

}  // namespace

std::vector<std::string> stems_of(const std::string& word) {
  std::vector<std::string> stems{word};
  const auto less = [&](std::size_t letters) { return word.substr(0, word.size() - letters); };
  if (word.size() > 3 && word.ends_with('s')) stems.push_back(less(1));
  if (word.size() > 3 && word.ends_with("es")) stems.push_back(less(2));
  if (word.size() > 4 && word.ends_with("ing")) stems.insert(stems.end(), {less(3), less(3) + 'e'});
  if (stems.size() > 2 && word.size() > 5 && word[word.size() - 4] == word[word.size() - 5])
    stems.push_back(less(4));
  return stems;
}

Sense sense_at(Words words) {
  constexpr std::size_t longest_phrase = 4;
  static const auto senses = [] {
    std::map<std::string, Sense, std::less<>> all;
    for (const auto& [role, list] : role_phrases) {
      const std::string lead =
          replaced(std::string(role == Role::lead ? list.substr(0, list.find(' ')) : ""), "-", " ");
      for (const std::string_view phrase : split(list, " "))
        all[std::string(phrase)] = {role, 0, lead};
    }
    return all;
  }();
  Sense best;
  for (std::string phrase : stems_of(words.front().text)) {
    const bool is_as_typed = phrase == words.front().text;
    for (std::size_t length = 1; length <= std::min(words.size(), longest_phrase); ++length) {
      if (length > 1) phrase += '-' + words[length - 1].text;
      const auto found = senses.find(phrase);
      if (found != senses.end() && length > best.length &&
          (is_as_typed || found->second.role == Role::motion || found->second.role == Role::filler))
        best = {found->second.role, length, found->second.lead};
    }
  }
  return best;
}

std::vector<std::string> verbs_called(Words phrase) {
  static const auto verbs = [] {
    std::map<std::string, std::vector<std::string>> all;
    for (const std::string_view list : thesaurus) {
      const std::vector<std::string_view> names = split(list, " ");
      for (const std::string_view name : names)
        all[spelling_of(name)].push_back(replaced(std::string(names[0]), "-", " "));
    }
    return all;
  }();
  const auto found = verbs.find(spelling_of(phrase));
  return found == verbs.end() ? std::vector<std::string>{} : found->second;
}

}  // namespace sealed::prose
