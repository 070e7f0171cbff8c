/* What build-aux/common.sh installs, on a system whose package tools are all mocks. */

#include "support/scratch.h"

#include <glib/gstdio.h>

typedef struct
{
  const char *gtk; /* the versions that apt offers */
  const char *adwaita;
  gboolean is_fresh; /* apt knows of none until it is updated */
  gboolean has_packages;
  gboolean has_own_toolkit;
} System;

static void
mock (Scratch *scratch, const char *name, const char *body)
{
  g_autofree char *script = g_strconcat ("#!/bin/sh\n", body, "\n", NULL);

  g_assert_cmpint (g_chmod (scratch_write (scratch, name, script), 0755), ==, 0);
}

/* Prints the commands that apt-get was given. Only the mocks and a few text tools are on PATH. */
static Outcome
set_up (Scratch *scratch, System system)
{
  mock (scratch, "id", "echo 0");
  mock (scratch, "pkg-config", system.has_own_toolkit ? "exit 0" : "exit 1");
  mock (scratch, "dpkg-query", system.has_packages ? "echo installed" : "exit 1");
  mock (scratch, "apt-get", "echo $1 >>log; : >lists");
  mock (scratch, "apt-cache",
        "[ -e lists ] || exit 0; [ $2 = libgtk-4-dev ] && v=$GTK || v=$ADWAITA\n"
        "printf '%s:\\n  Installed: (none)\\n  Candidate: %s\\n' $2 $v");
  if (!system.is_fresh)
    scratch_write (scratch, "lists", "");

  return scratch_run (
      scratch,
      "for tool in bash dirname dpkg env grep sed tr; do ln -s \"$(command -v $tool)\" .; done; : >log\n"
      "GTK=%s ADWAITA=%s PATH=$PWD ./bash -euo pipefail -c '. \"$G_TEST_SRCDIR/../build-aux/common.sh\"; install_packages build'\n"
      "status=$?; cat log; exit $status",
      system.gtk, system.adwaita);
}

static void
test_only_a_new_enough_toolkit_is_installed (void)
{
  static const struct
  {
    System system;
    const char *commands;
    const char *refusal;
  } cases[] = {
    { { "4.6.9+ds-0ubuntu0.22.04.2", "1.1.7-0ubuntu0.22.04.1" },
      "",
      "GTK 4.8 or later, but this system offers 4.6.9." },
    { { "4.6.9+ds-1", "1.1.7-1", .is_fresh = TRUE }, "update\n", "needs GTK 4.8" },
    { { "4.6.9+ds-1", "1.1.7-1", .has_packages = TRUE }, "", "needs GTK 4.8" },
    { { "4.8.3+ds-2", "1:1.1.7-1" }, "", "needs libadwaita 1.2" },
    { { "4.6.9+ds-1", "1.1.7-1", .has_own_toolkit = TRUE }, "update\ninstall\n" },
    { { "4.8.3+ds-2+deb12u1", "1.2.2-1", .is_fresh = TRUE }, "update\ninstall\n" },
    { { "4.14.2+ds-1ubuntu1", "1.10.0-1" }, "update\ninstall\n" },
  };
  g_autofree char *dpkg = g_find_program_in_path ("dpkg");

  if (dpkg == NULL)
    {
      g_test_skip ("dpkg is not installed");
      return;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Scratch) scratch = scratch_new ();
      Outcome outcome = set_up (scratch, cases[i].system);

      g_assert_cmpstr (outcome.out, ==, cases[i].commands);
      g_assert_cmpint (outcome.status, ==, cases[i].refusal != NULL);
      if (cases[i].refusal != NULL)
        assert_contains (outcome.err, cases[i].refusal);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/set-up/only-a-new-enough-toolkit-is-installed",
                   test_only_a_new_enough_toolkit_is_installed);
  return g_test_run ();
}
