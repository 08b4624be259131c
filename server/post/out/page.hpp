#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/drawing/briefing.hpp"

namespace sealed::post {

enum class Style : std::uint8_t {
  heading,
  subheading,
  paragraph,
  item,
  /// Small print, set in under an item.
  detail,
  /// A line that can be copied into a reply.
  command,
  /// How one is built, with blanks.
  pattern,
  /// Small print under the picture.
  caption,
  grid,
  picture,
  button,
  link,
  /// A line of a form, which ends where the answer goes.
  blank,
  /// One that is set in below another.
  inner_blank,
  /// A button that opens a reply, with the block's `link` as its text. Plain text does without.
  reply,
};

struct Block {
  Style style = Style::paragraph;
  std::string text;
  std::string link{};
};

/// What a mail says, before it is set as plain text and as HTML.
struct Page {
  std::string subject;
  /// The first line, which an inbox shows beside the subject.
  std::string headline;
  std::vector<Block> blocks{};
  std::optional<Sketch> picture{};
  /// The JPEG that it is drawn on, if any.
  std::string backdrop{};

  void add(Style style, std::string text, std::string link = {}) {
    blocks.push_back({style, std::move(text), std::move(link)});
  }
};

/// What ends every mail.
struct Footer {
  std::string stop_link;
  std::string key;
  /// The mail is about no one game, so its link takes the address out of them all.
  bool stops_all = false;
  /// Where a reply goes.
  std::string address{};
};

/// Whether a button has room for a reply with this text. Chrome on Windows drops a link of over
/// about 2,000 characters, and Gmail's site has been seen to at about 1,600.
bool fits_a_button(const std::string& reply);

/// Each mail's differs, or iOS would show the picture from an earlier one.
std::string picture_id_of(const Footer& footer);

std::string plain_text_of(const Page& page, const Footer& footer);
std::string html_of(const Page& page, const Footer& footer);

}  // namespace sealed::post
