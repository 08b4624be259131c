#include "post/carrying/smtp_reply.hpp"

#include <gtest/gtest.h>

namespace sealed::post {
namespace {

TEST(SmtpReply, BlamesTheAddressOnlyIfItPlainlySaysSo) {
  for (const char* text :
       {"550 5.1.1 <a@b.test>: Recipient address rejected", "553 5.1.3 Bad syntax",
        "552-5.2.2 Over quota\r\n552 5.2.2 Sorry", "550 No such user here"}) {
    EXPECT_EQ(delivery_for({true, text}), Delivery::refused) << text;
    EXPECT_EQ(delivery_for({false, text}), Delivery::down) << text;
  }
  for (const char* text : {"550 5.4.5 Daily user sending limit exceeded", "554 Too many messages",
                           "552 Quota exceeded", "450 4.1.1 User unknown", "452 4.2.2 Mailbox full",
                           "421 Closing", "550 5.1.8 Bad sender", "550 5.1.90 Daily limit",
                           "553 5.1.0 Sender address rejected: user unknown",
                           "554 5.2.2 mailbox full; STOREDRV.Submission.Exception",
                           "550 5.7.1 Blocked 5.5.1.1", "550", ""}) {
    EXPECT_EQ(delivery_for({true, text}), Delivery::deferred) << text;
  }
}

TEST(SmtpReply, GoesInTheLogWithNothingPrivate) {
  EXPECT_EQ(fit_for_the_log("550-<a@b.test> gave 'open sesame'\r\n550 at https://x.test/#/seat/1f",
                            {"open sesame", ""}),
            "[hidden] gave [hidden] 550 at [hidden]");
}

}  // namespace
}  // namespace sealed::post
