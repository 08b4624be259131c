#include <gmock/gmock.h>

#include "base/text.hpp"
#include "post/basics/address.hpp"
#include "post/notices/webhook.hpp"
#include "post/reading/incoming.hpp"
#include "tests/support/files.hpp"
#include "tests/support/mail_desk.hpp"

namespace sealed::post {
namespace {

/// The order and each other command, after a "?" if it would be read back; or "refused".
std::string reading_of(const std::vector<TypedLine>& lines) {
  const Intent read =
      intent_of({.lines = lines}, MailDesk::at("louisbourg-deploy").desk, {{"John Hale"}});
  if (!read.faults.empty()) return "refused";
  std::string text = (read.doubts.empty() ? "" : "?") + read.instructions.order;
  for (const SeatCommand& command : read.instructions.commands)
    text += command.wish == Wish::say ? " <say " + command.text + ">" : " <other>";
  return text + (read.resigning == Resigning::perhaps ? " <asked>" : "");
}

void expect_readings(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [typed, expected] : cases)
    EXPECT_EQ(reading_of(own_words(typed)), expected) << typed;
}

const std::string long_list = "deploy Beaubassin, Marines 1, Marines 2, Karrer and Decoy 1 at Flat";
const std::string listed = "deploy beaubassin, marines-1, marines-2, karrer, decoy-1 at flat-point";
const std::string key_line = "Its key: SOKEY" + std::string(32, 'a');

TEST(Reading, PassesOverGreetingsSignaturesAndTalk) {
  expect_readings({
      {"Hi,\n\nhold\n\nCheers,\nJohn", "hold"},
      {"Dear umpire\nhold\nJohn Hale", "hold"},
      {"Here's my move:\nhold\nWhat a week it has been!", "hold"},
      {"Thanks!\nhold", "hold"},
      {"hold\n\nSent from my iPhone", "hold"},
      {"hold\n\nLove,\nJ. Hale\nLand Registry\nGreen Hill\nj@club.test", "hold"},
      {"hold\n-- \nJohn\nGallery manager\nWe hold no stock", "hold"},
      {"Your move!", ""},
  });
}

TEST(Reading, NeverSealsBesideALineThatMayBeAMistypedOrder) {
  for (const char* doubtful :
       {"deplyo karrer at green hill", "hodl", "I think I will hold", "Hi, hold", "brake off at 50",
        "resing", "\nThanks\ndeplyo karrer at green hill", "-- \ndeploy karrer at green hill"}) {
    EXPECT_THAT(reading_of(own_words(std::string("deploy beaubassin at barachois\n\n") + doubtful)),
                testing::AnyOf("refused", testing::StartsWith("?"), testing::EndsWith("<asked>")))
        << doubtful;
  }
}

TEST(Reading, JoinsWhatAMailProgramBroke) {
  const std::string talk = "that was the finest landing I have ever seen, and you should now";
  expect_readings({
      {long_list + "\nPoint\nbreak off at 40", listed + "\nbreak off at 40"},
      {long_list + " Point\nCheers", listed},
      {"deploy Karrer\nat Green Hill", "deploy karrer at green-hill"},
      {"say " + talk + "\nhold", "?hold <say " + talk + ">"},
      {"say " + talk + "\nresign", " <say " + talk + "> <asked>"},
      {"say " + talk + "\nrest at Green Hill", " <say " + talk + " rest at Green Hill>"},
      {"Say: hold!\nhold", "hold <say hold!>"},
  });
  EXPECT_EQ(unflowed("move all \nto x\n> hold \n> on\n-- \nme", false),
            "\nmove all to x\n> hold on\n-- \nme");
}

TEST(Reading, NeverTakesOurOwnMailForTheirs) {
  const std::string long_quote = "> " + std::string(70, 'x');
  expect_readings({
      {"On Fri, 25 Dec 2026 at 09:41, Sealed Orders <\numpire@games.test> wrote:\n\n> "
       "hold\n\ndeploy "
       "karrer at barachois",
       "deploy karrer at barachois"},
      {"deploy karrer at barachois\nLe 25 déc. 2026 à 09:41, Sealed Orders a écrit :\n> resign",
       "deploy karrer at barachois"},
      {"hold\n\nVon: Sealed Orders <u@games.test>\nGesendet: Freitag\nBetreff: Louisbourg "
       "1745\n\nresign",
       "hold"},
      {"[Sealed Orders] Turn 3\nresign\n" + key_line + "\n\nhold", "hold"},
      {"hold\n[Sealed Orders] Turn 3\n" + key_line + "\nresign\n" + key_line, "hold"},
      {long_quote + "\nresign\n" + long_quote, " <asked>"},
      {long_quote + "\nhold\n" + long_quote, "?hold"},
      {"hold\n*Sent:* Monday 4 March\n*Subject:* Louisbourg 1745", "hold"},
      {"[Sealed Orders] Deploy\n✎ Karrer:\n  → hold\n" + key_line, ""},
      {"> ✎ Beaubassin:\n> ✎ Karrer: Barachois", "deploy karrer at barachois"},
      {"Karrer:\n\nLeave this key in: SOKEY" + std::string(32, 'a'), "?hold"},
      {long_quote + "\nat Green Hill\n" + long_quote + "\n\nhold", "hold"},
  });
}

TEST(Reading, PassesOverWhatIntroducesTheQuotationInAnyLanguage) {
  const std::string order = long_list + " Point";
  for (const char* introduction :
       {"On Friday, December 25, 2026, 09:41:00 AM GMT, Sealed Orders <u@games.test> wrote:",
        "On Friday, December 25, 2026, Sealed Orders\n<u@games.test>\nwrote:",
        "Am 25.12.26 um 09:41 schrieb Sealed Orders:",
        "El 25 dic 2026, a las 9:41, Sealed Orders escribió:",
        "pt., 25 gru 2026 o 09:41 Sealed Orders napisał(a):",
        "2026年12月25日(金) 9:41 Sealed Orders <u@games.test>:",
        "-----Ursprüngliche Nachricht-----"}) {
    for (const char* gap : {"\n", "\n\n"})
      EXPECT_EQ(reading_of(own_words(order + gap + introduction + "\n> hold")), listed)
          << introduction;
  }
}

/// Each names what it should come to in its X-Expect header.
TEST(Reading, TakesEachStoredReplyAsItWasMeant) {
  const auto files = test_files("mail/replies");
  ASSERT_FALSE(files.empty());
  for (const auto& file : files) {
    const std::string raw = read_file(file);
    const std::string expected(
        lines_of(std::string_view(raw).substr(raw.find("X-Expect: ") + 10)).front());
    const Incoming mail = read_mail(raw);
    EXPECT_EQ(mail.automatic ? "automatic" : replaced(reading_of(mail.lines), "\n", "; "), expected)
        << file;
    EXPECT_THAT(mail.keys, testing::Contains("SOKEY0123456789abcdef0123456789abcdef")) << file;
  }
}

TEST(Reading, GoesOnPastANulOrAByteThatIsNoCharacter) {
  for (const std::string type : {"plain", "plain; charset=us-ascii", "plain; charset=utf-8",
                                 "plain; charset=nonesuch", "html"}) {
    for (const char stray : {'\0', '\xFF'}) {
      const std::string raw = "Content-Type: text/" + type + "\n\n" +
                              (type == "html" ? "<pre>" : "") + "hold\n\n" + stray +
                              "\n\nbreak off at 40\n";
      EXPECT_EQ(reading_of(read_mail(raw).lines), "hold\nbreak off at 40") << type;
    }
  }
}

TEST(Reading, DoesNotTakeApartAFloodOfLines) {
  const Incoming mail = read_mail("From: a@club.test\n\nhold" + std::string(2 << 20, '\n'));
  EXPECT_TRUE(mail.too_large && mail.lines.empty());
}

TEST(Reading, DoesNotTakeApartATangle) {
  std::string parts = "Content-Type: multipart/mixed; boundary=b\n\n";
  std::string tag = "Content-Type: text/html\n\n<p";
  std::string headers;
  for (int i = 0; i < 3000; ++i) {
    parts += "--b\n\n\n";
    tag += " a" + std::to_string(i) + "='>'";
    headers += "X-Padding: " + std::string(100, 'x') + "\n";
  }
  const std::string head = "In-Reply-To: <" + key_line + ">\n";
  for (const std::string& tangle : {parts, tag + ">hold", headers + "\nhold"}) {
    const Incoming mail = read_mail(head + tangle);
    EXPECT_TRUE(mail.too_large && mail.keys.size() == 1) << tangle.substr(0, 30);
  }
}

TEST(Address, IsReadAsPastedAndCannotCarryAHeader) {
  for (const char* typed : {"Anne@club.test", " Anne@CLUB.test\u00A0", "mailto:Anne@club.test",
                            "Anne Hale <Anne@club.test>", "Anne@club.test."})
    EXPECT_EQ(*read_address(typed), "Anne@club.test") << typed;
  for (const char* typed :
       {"anne", "anne@", "@club.test", "a@b@c", "a@club.test, b@club.test",
        "a@club.test <b@club.test>", "a..b@club.test", "a@club.test\r\nBcc: b@club.test",
        "a@club.test>\r\nDATA", "é@club.test", "a%b.test@club.test"}) {
    EXPECT_FALSE(read_address(typed)) << typed;
  }
}

TEST(Webhook, GoesOnlyToTheHostsThatAreAllowed) {
  const std::vector<std::string> hosts{"chat.test"};
  EXPECT_FALSE(check_webhook("https://Chat.test:443/hook/1", hosts));
  for (const char* url : {"http://chat.test/x", "https://chat.test:8443/x",
                          "https://chat.test.evil.test/", "https://chat.test@evil.test/",
                          "https://evil.test#@chat.test/", "https://evil.test\\@chat.test/",
                          "https://x.chat.test/", "file:///chat.test", "chat.test/x"}) {
    EXPECT_TRUE(check_webhook(url, hosts)) << url;
  }
}

}  // namespace
}  // namespace sealed::post
