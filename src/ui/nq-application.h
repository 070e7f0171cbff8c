/* The process: its command line, its one window, and its colour scheme. */
#pragma once

#include <adwaita.h>

#define NQ_TYPE_APPLICATION (nq_application_get_type ())
G_DECLARE_FINAL_TYPE (NqApplication, nq_application, NQ, APPLICATION, AdwApplication)

NqApplication *nq_application_new (GApplicationFlags extra_flags);
