#include <gmock/gmock.h>

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"

namespace sealed {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

enum class Paint : std::uint8_t { red, blue };
BOOST_DESCRIBE_ENUM(Paint, red, blue)

struct Flag {
  std::uint8_t stripes = 0;
  Paint colour = Paint::red;
  std::optional<std::string> motto;
};
BOOST_DESCRIBE_STRUCT(Flag, (), (stripes, colour, motto))

auto reading(const std::string& text) {
  return [text] { return from_json<Flag>(text); };
}

TEST(Json, ComesBackAsItWasWritten) {
  const Flag flag{13, Paint::blue, std::string("\"\\\n\0 é😀</script>", 20)};
  EXPECT_EQ(from_json<Flag>(to_json(flag)).motto, flag.motto);
  EXPECT_EQ(to_json(Flag{1, Paint::red, {}}), R"({"stripes":1,"colour":"red","motto":null})");
}

TEST(Json, IsWholeWhereverItOutgrowsItsFirstBuffer) {
  using Mixed = std::map<std::string, std::vector<std::int64_t>>;
  const std::vector<std::int64_t> numbers{std::numeric_limits<std::int64_t>::min(), 0};
  for (std::size_t length = 8100; length < 8200; ++length) {
    const std::string padding(length, 'a');
    EXPECT_EQ(to_json(Mixed{{padding, numbers}, {"b\"\té", {}}}),
              "{\"" + padding + R"(":[-9223372036854775808,0],"b\"\u0009é":[]})");
  }
  const std::string quotes(100'000, '"');
  EXPECT_EQ(from_json<std::string>(to_json(quotes)), quotes);
}

TEST(Json, IsValidEvenIfTheTextIsNot) {
  EXPECT_EQ(from_json<std::string>(to_json(std::string("a\xff"))), "a\uFFFD");
}

TEST(Json, IsNeverNarrowedOrConverted) {
  for (const std::string stripes :
       {"256", "-1", "1.0", "true", "\"1\"", "null", "18446744073709551615"}) {
    EXPECT_THAT(reading(R"({"colour":"red","stripes":)" + stripes + "}"),
                ThrowsMessage<JsonError>(HasSubstr("“stripes” must be")))
        << stripes;
  }
  EXPECT_THAT(reading(R"({"stripes":1,"colour":"green"})"),
              ThrowsMessage<JsonError>(HasSubstr("must be red or blue")));
  EXPECT_THAT(reading(R"({"stripes":1})"),
              ThrowsMessage<JsonError>(HasSubstr("“colour” is missing")));
}

TEST(Json, IsLimitedInDepthWhileItIsParsed) {
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '[') + std::string(depth, ']');
  };
  EXPECT_EQ(Json::parse(nested(16)).text(), nested(16));
  EXPECT_THROW(Json::parse(nested(17)), JsonTooDeep);
  EXPECT_THROW(Json::parse(nested(100'000)), JsonTooDeep);
}

TEST(Json, DoesNotCountBracketsInAStringAsDepth) {
  const std::string text = R"(["\"[[[[[[[[[[[[[[[[[[[[\\",[]])";
  EXPECT_EQ(Json::parse(text).text(), text);
}

// Work that grew as the square of this would take hours.
TEST(Text, IsReplacedInATimeThatGrowsOnlyWithItsLength) {
  const std::string marks(4'000'000, 'x');
  EXPECT_TRUE(replaced(marks + marks, "xx", "y") == std::string(marks.size(), 'y'));
}

TEST(Text, ASingleLineHasNoControlsOrChangesOfDirection) {
  EXPECT_EQ(single_line("  Anne\r\nBcc: x\t\u202Eevil "), "Anne Bcc: x evil");
  EXPECT_EQ(single_line("Zoë 👩‍🔬"), "Zoë 👩‍🔬");
}

}  // namespace
}  // namespace sealed
