/* The files that come with the programs, each through its own validator. */

#include "support/scratch.h"

#define ROOT "\"$G_TEST_SRCDIR\"/.."
#define BUILT "\"$G_TEST_BUILDDIR\"/.."

/* Runs @line, which must print nothing, unless @tool is missing. */
static void
expect_silence (const char *tool, const char *line)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *found = g_find_program_in_path (tool);

  if (found != NULL)
    scratch_expect (scratch, line, "");
  else
    g_test_skip_printf ("%s is not installed", tool);
}

static void
test_the_desktop_file_is_valid (void)
{
  expect_silence ("desktop-file-validate",
                  "desktop-file-validate " BUILT "/data/*.desktop && grep -q 'Name.zh_CN' " BUILT
                  "/data/*.desktop");
}

/* The project has no home page to name. */
static void
test_the_metainfo_is_valid (void)
{
  expect_silence (
      "appstreamcli",
      "appstreamcli validate --no-net --no-color " BUILT
      "/data/*.metainfo.xml >log; grep -q Validation log && ! grep -E '^[EW]:' log | grep -v url-homepage-missing");
}

/* What a file manager does on a double click. */
static void
test_a_lesson_file_belongs_to_the_program (void)
{
  expect_silence (
      "update-desktop-database",
      "export XDG_DATA_HOME=$PWD/share XDG_CONFIG_HOME=$PWD PATH=" BUILT
      ":$PATH GIO_USE_VFS=local; mkdir -p share/mime/packages share/applications && "
      "cp " BUILT "/data/*NQueens.xml share/mime/packages && cp " BUILT
      "/data/*.desktop share/applications && "
      "update-mime-database share/mime && update-desktop-database share/applications && echo [Lesson] >a.nqlesson && "
      "gio mime $(gio info -a standard::content-type a.nqlesson | sed -n 's/.*content-type: //p') | grep -q '^Default.*NQueens.desktop'");
}

static void
test_the_icons_are_well_formed (void)
{
  expect_silence ("xmllint", "xmllint --noout " ROOT "/data/icons/*.svg");
}

static void
test_the_manual_pages_are_valid (void)
{
  expect_silence ("mandoc", "mandoc -T lint -W warning " ROOT "/data/*.1");
}

static void
test_the_manuals_have_every_option (void)
{
  expect_silence (
      "sed",
      "for command in $(cli --help | sed -n 's/^  \\([a-z]*\\) .*/\\1/p'); do cli $command --help; done | grep -o -e '--[a-z][a-z-]*' | grep -v -e --help | sort -u >options; "
      "sed 's/\\\\f.//g; s/\\\\//g' <" ROOT
      "/data/nqueens-cli.1 >page; grep -q -e --pin options && for option in $(cat options); do whole=\"$option([^a-z-]|$)\"; grep -qE -e \"$whole\" page && grep -qE -e \"$whole\" " ROOT
      "/docs/command-line.md || echo $option; done");
}

static void
test_the_flatpak_manifest_is_valid (void)
{
  expect_silence ("flatpak-builder",
                  "flatpak-builder --show-manifest " ROOT "/flatpak/$(basename " BUILT
                  "/data/*.desktop .desktop).json | grep -q '\"command\" : \"nqueens\"'");
}

static void
test_the_template_has_every_string (void)
{
  expect_silence ("xgettext",
                  "for list in POTFILES nqueens.pot; do cp " ROOT "/po/$list old-$list; done; " ROOT
                  "/build-aux/update-translations \"$PWD\" && diff old-POTFILES POTFILES && "
                  "msgcmp --use-untranslated old-nqueens.pot nqueens.pot");
}

static void
test_no_layout_has_a_bare_string (void)
{
  expect_silence (
      "grep",
      "! grep -rE 'name=\"(label|title|subtitle|description|tooltip-text)\">[^<]*[a-z]{3}' " ROOT
      "/src/ui");
}

/* A source file and its headers count as one. tsort fails on a loop, and names the files in it. */
static void
test_no_files_include_each_other (void)
{
  expect_silence ("tsort",
                  "(cd " ROOT "/src && grep -r --include='*.[ch]' '^#include \"' *) | "
                  "sed 's/[.][ch]:#include \"\\(.*\\)[.]h\".*/ \\1/; s/-private//g' >includes; "
                  "tsort includes 2>&1 >order && grep -qx ui/nq-window order");
}

static void
test_chinese_is_complete (void)
{
  expect_silence ("msgcmp",
                  "msgcmp " ROOT "/po/zh_CN.po " ROOT
                  "/po/nqueens.pot && msgfmt --check-format -o /dev/null " ROOT "/po/zh_CN.po");
}

static void
test_messages_follow_the_locale_and_data_does_not (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  if (scratch_run (scratch, "localedef -i de_DE -f UTF-8 ./de_DE.UTF-8").status != 0)
    {
      g_test_skip ("The sources of the locales are not installed");
      return;
    }

  scratch_write (
      scratch, "data.sh",
      "\"$NQUEENS_CLI\" count 12; \"$NQUEENS_CLI\" list 4 --format tikz; \"$NQUEENS_CLI\" trace 8 --summary; \"$NQUEENS_CLI\" check --json wrong; true");
  scratch_expect (
      scratch,
      "yes 0 2 2 3 | head -n 2000 >wrong; sh data.sh >plain; export LOCPATH=$PWD LC_ALL=de_DE.UTF-8 LANGUAGE=zh_CN; sh data.sh | diff plain -; cli check wrong | head -n 1",
      "wrong：错误（n = 4）：0 个正确，2.000 个错误，缺少 2 个\n");
}

static void
test_an_installed_copy_works_when_moved (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (
      scratch,
      "meson install -C " BUILT
      " --no-rebuild --quiet --destdir \"$PWD/stage\" && mv \"$(dirname \"$(find stage -name bin)\")\" moved && moved/bin/nqueens-cli count 8",
      "92\n");
  scratch_expect (
      scratch,
      "find moved -name '*.svg' -o -name '*.1' -o -name '*.mo' -o -name '*.desktop' | wc -l",
      "6\n");
  /* It gets as far as the display only once it has found its settings. */
  scratch_expect_refusal (
      scratch, "env -u GSETTINGS_SCHEMA_DIR -u DISPLAY GDK_BACKEND=x11 moved/bin/nqueens",
      "no display");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/data/the-desktop-file-is-valid", test_the_desktop_file_is_valid);
  g_test_add_func ("/data/the-metainfo-is-valid", test_the_metainfo_is_valid);
  g_test_add_func ("/data/a-lesson-file-belongs-to-the-program",
                   test_a_lesson_file_belongs_to_the_program);
  g_test_add_func ("/data/the-icons-are-well-formed", test_the_icons_are_well_formed);
  g_test_add_func ("/data/the-manual-pages-are-valid", test_the_manual_pages_are_valid);
  g_test_add_func ("/data/the-manuals-have-every-option", test_the_manuals_have_every_option);
  g_test_add_func ("/data/the-flatpak-manifest-is-valid", test_the_flatpak_manifest_is_valid);
  g_test_add_func ("/data/the-template-has-every-string", test_the_template_has_every_string);
  g_test_add_func ("/data/no-layout-has-a-bare-string", test_no_layout_has_a_bare_string);
  g_test_add_func ("/data/chinese-is-complete", test_chinese_is_complete);
  g_test_add_func ("/data/messages-follow-the-locale-and-data-does-not",
                   test_messages_follow_the_locale_and_data_does_not);
  g_test_add_func ("/data/an-installed-copy-works-when-moved",
                   test_an_installed_copy_works_when_moved);
  g_test_add_func ("/data/no-files-include-each-other", test_no_files_include_each_other);
  return g_test_run ();
}
