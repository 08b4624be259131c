#include "post/out/page.hpp"

#include <fmt/core.h>

#include "base/crypto.hpp"
#include "base/text.hpp"
#include "engine/match/form.hpp"
#include "post/basics/gmime.hpp"
#include "post/basics/keys.hpp"

namespace sealed::post {
namespace {

constexpr const char* key_words = "Keep this mail to yourself. Its key:";

const char* stop_words(const Footer& footer) {
  return footer.stops_all ? "Take this address out of all its games" : "Stop these mails";
}

std::string html_text(const std::string& text) { return html_escaped(without_keys(text)); }

/// A link may have one of our own keys in it.
std::string html_link(const std::string& link) { return html_escaped(link); }

/// By RFC 6068.
std::string for_mailto(const std::string& text, const char* allowed = ":(),") {
  return taken(g_uri_escape_string(replaced(text, "\n", "\r\n").c_str(), allowed, FALSE));
}

/// Such a reply names no mail that it answers, so only the key in it says which game it is for.
std::string reply_link(const Page& page, const std::string& reply, const Footer& footer) {
  constexpr std::size_t longest_subject = 220;
  const std::string subject = for_mailto("Re: " + single_line(without_keys(page.subject)));
  return fmt::format(
      "mailto:{}?subject={}&body={}", for_mailto(footer.address, "@"),
      subject.size() > longest_subject ? "Orders" : subject,
      for_mailto(fmt::format("{}\n\nLeave this key in: {}\n", without_keys(reply), footer.key)));
}

std::string html_button(const std::string& link, const std::string& text) {
  return fmt::format(
      R"(<p style="margin:16px 0"><a href="{}" style="display:inline-block;padding:9px 16px;)"
      R"(background:#8e2317;color:#fffaf0;text-decoration:none;border-radius:3px">{}</a></p>)",
      html_link(link), text);
}

std::string plain_block(const Block& block) {
  const std::string text = without_keys(block.text);
  switch (block.style) {
    case Style::heading: return fmt::format("\n== {} ==\n", text);
    case Style::subheading:
    case Style::paragraph: return fmt::format("\n{}\n", text);
    case Style::item: return fmt::format("- {}\n", text);
    case Style::detail: return fmt::format("    {}\n", text);
    case Style::command: return fmt::format("  → {}\n", text);
    case Style::pattern: return fmt::format("\n  {}\n", text);
    case Style::grid: return fmt::format("\n{}\n", text);
    case Style::link:
    case Style::button: return fmt::format("\n{}:\n{}\n", text, block.link);
    case Style::blank: return fmt::format("{} {}\n", form_mark, text);
    case Style::inner_blank: return fmt::format("{}   {}\n", form_mark, text);
    case Style::reply:
    case Style::caption:
    case Style::picture: break;
  }
  return "";
}

/// Mail programs drop style sheets, so each element carries its own.
std::string html_block(const Page& page, const Block& block, const Footer& footer) {
  const std::string text = html_text(block.text);
  switch (block.style) {
    case Style::heading:
      return fmt::format(
          R"(<h2 style="font-size:18px;margin:22px 0 6px;border-bottom:1px solid #cdbd96">{}</h2>)",
          text);
    case Style::paragraph: return fmt::format(R"(<p style="margin:10px 0">{}</p>)", text);
    case Style::subheading:
      return fmt::format(R"(<p style="margin:10px 0 0;font-weight:bold;color:#8e2317">{}</p>)",
                         text);
    case Style::item: return fmt::format(R"(<p style="margin:5px 0">{}</p>)", text);
    case Style::detail:
      return fmt::format(R"(<p style="margin:1px 0 1px 22px;font-size:14px;color:#5c4e3a">{}</p>)",
                         text);
    case Style::command:
      return fmt::format(
          R"(<p style="margin:7px 0 1px;font:bold 14px/1.4 Consolas,Menlo,monospace">→ {}</p>)",
          text);
    case Style::pattern:
      return fmt::format(R"(<p style="margin:10px 0 1px;font-weight:bold">{}</p>)", text);
    case Style::caption:
      return fmt::format(R"(<p style="margin:0 0 10px;font-size:13px;color:#5c4e3a">{}</p>)", text);
    case Style::link:
      return fmt::format(
          R"(<p style="margin:10px 0"><a href="{}" style="color:#8e2317">{}</a></p>)",
          html_link(block.link), text);
    case Style::grid: return "";
    case Style::picture:
      return fmt::format(R"(<p style="margin:14px 0 2px"><img src="cid:{}" alt="{}" width="640" )"
                         R"(style="width:100%;max-width:640px;height:auto"></p>)",
                         picture_id_of(footer), text);
    case Style::blank:
      return fmt::format(R"(<p style="margin:9px 0 1px;font-weight:bold">{} {}&nbsp;</p>)",
                         form_mark, text);
    case Style::inner_blank:
      return fmt::format(R"(<p style="margin:3px 0 1px 22px">{} {}&nbsp;</p>)", form_mark, text);
    case Style::reply: return html_button(reply_link(page, block.link, footer), text);
    case Style::button: break;
  }
  return html_button(block.link, text);
}

}  // namespace

bool fits_a_button(const std::string& reply) {
  // The address, the subject and the key take the rest.
  constexpr std::size_t room = 1200;
  return for_mailto(reply).size() <= room;
}

std::string picture_id_of(const Footer& footer) {
  constexpr std::size_t bytes = 8;
  const Key hash = derive_key({"picture", footer.key});
  return fmt::format("map.{}@sealed-orders", to_hex(std::span(hash).first(bytes)));
}

std::string plain_text_of(const Page& page, const Footer& footer) {
  std::string text = fmt::format("{} {}\n", letterhead, without_keys(page.headline));
  for (const Block& block : page.blocks) text += plain_block(block);
  return text + fmt::format("\n{}:\n{}\n\n{} {}\n", stop_words(footer), footer.stop_link, key_words,
                            footer.key);
}

std::string html_of(const Page& page, const Footer& footer) {
  std::string blocks;
  for (const Block& block : page.blocks) blocks += html_block(page, block, footer) + "\n";
  return fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{}</title></head>
<body style="margin:0;background:#f7efd9">
<div style="max-width:640px;margin:0 auto;padding:16px;background:#f7efd9;color:#2b2118;font:16px/1.4 Georgia,serif">
<h1 style="font-size:22px;margin:0 0 10px"><span style="color:#8e2317;font-size:15px">{}</span> {}</h1>
{}<p style="margin:22px 0 0;font-size:13px;color:#5c4e3a;overflow-wrap:anywhere"><a href="{}" style="color:#5c4e3a">{}</a>. {} {}</p>
</div></body></html>
)",
                     html_text(page.subject), letterhead, html_text(page.headline), blocks,
                     html_link(footer.stop_link), stop_words(footer), key_words, footer.key);
}

}  // namespace sealed::post
