#include "support/scratch.h"
#include "text/nq-number.h"

static void
test_any_common_grouping_is_read (void)
{
  static const char *const millions[] = { "1000000",           " 1,000,000 ",         "1.000.000",
                                          "1 000 000",         "1\u202f000\u202f000", "1'000'000",
                                          "1_000_000",         "10,00,000",           "100,0000",
                                          "１，０００，０００" };

  for (gsize i = 0; i < G_N_ELEMENTS (millions); i++)
    {
      guint64 value = 0;

      g_assert_true (nq_number_parse (millions[i], "It", 1, G_MAXUINT64, &value, NULL));
      g_assert_cmpuint (value, ==, 1000000);
    }
}

static void
test_refusals_say_what_is_allowed (void)
{
  static const char *const bad[] = { "",
                                     "0",
                                     "100",
                                     "-1",
                                     "1.5",
                                     "8.0",
                                     "1,2",
                                     "1e1",
                                     "0x8",
                                     "8x",
                                     "1,000.000",
                                     "\xff",
                                     "99999999999999999999999" };

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;
      guint64 value;

      g_assert_false (nq_number_parse (bad[i], "It", 1, 99, &value, &error));
      assert_contains (error->message, "It must be a whole number from 1 to 99");
    }
}

static void
test_times_are_rounded_to_their_unit (void)
{
  static const struct
  {
    double seconds;
    const char *text;
  } cases[] = {
    { 0.1, "1 second" }, { 44.6, "45 seconds" }, { 600, "10 minutes" },
    { 7200, "2 hours" }, { 864000, "10 days" },  { 3.9e10, "1200 years" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = nq_duration_describe (cases[i].seconds);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/number/any-common-grouping-is-read", test_any_common_grouping_is_read);
  g_test_add_func ("/number/refusals-say-what-is-allowed", test_refusals_say_what_is_allowed);
  g_test_add_func ("/number/times-are-rounded-to-their-unit", test_times_are_rounded_to_their_unit);

  return g_test_run ();
}
