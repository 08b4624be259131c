#include "post/notices/push.hpp"
#include <gtest/gtest.h>
#include <algorithm>
#include "base/crypto.hpp"
#include "base/text.hpp"
#include "post/notices/cipher.hpp"

namespace sealed::post {
namespace {

Bytes bytes_of_base64(std::string_view text) { return bytes_in(from_url_base64(text).value()); }

// The figures are those of the example in RFC 8291, section 5.
TEST(Push, IsEncryptedAsTheStandardsExampleIs) {
  Key sender{};
  std::ranges::copy(bytes_of_base64("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"), sender.begin());
  const Subscriber browser{bytes_of_base64("BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-"
                                           "AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"),
                           bytes_of_base64("BTBZMqHH6r4Tts7J_aSIgg")};
  EXPECT_EQ(encrypted_for(browser, "When I grow up, I want to be a watermelon", sender,
                          bytes_of_base64("DGv6ra1nlYgDCS1FRnbzlw")),
            bytes_of_base64(
                "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_"
                "c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_"
                "yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"));
}

TEST(Push, TakesNoPointThatIsOffTheCurve) {
  Key key{};
  key.back() = 7;
  Bytes point = public_point_of(key);
  EXPECT_TRUE(is_a_public_point(point));
  point.back() ^= 1U;
  EXPECT_FALSE(is_a_public_point(point));
  EXPECT_FALSE(is_a_public_point({0}));
  EXPECT_FALSE(is_a_public_point({}));
}

TEST(Push, GoesToTheServicesOfAllTheCommonBrowsers) {
  Key key{};
  key.back() = 7;
  const PushKeys keys{to_base64(public_point_of(key)), "BTBZMqHH6r4Tts7J_aSIgg"};
  for (const std::string host :
       {"fcm.googleapis.com", "jmt17.google.com", "updates.push.services.mozilla.com",
        "web.push.apple.com", "wns2-par02p.notify.windows.com"})
    EXPECT_FALSE(check_subscription({"https://" + host + "/a", keys}, {})) << host;
  EXPECT_TRUE(check_subscription({"https://www.google.com/a", keys}, {}));
}

TEST(Push, IsSignedAfreshAfterHoursButLongBeforeItsTokenEnds) {
  const Settings settings{.push_secret = "hush"};
  PushSigner signer(settings);
  const auto at = [&](int hour, const char* endpoint = "https://web.push.apple.com/a") {
    return signer.header_for(endpoint, Time(std::chrono::hours(hour)));
  };
  const std::string first = at(100);
  EXPECT_EQ(at(105, "https://web.push.apple.com/b"), first);
  EXPECT_NE(at(105, "https://fcm.googleapis.com/a"), first);
  const std::string later = at(106);
  EXPECT_NE(later, first);
  // If the clock is put back, a token could last for over a day.
  EXPECT_NE(at(90), later);
}

}  // namespace
}  // namespace sealed::post
