#include "scene/nq-scene.h"

#include "core/nq-clash.h"

#define MAX_NUMBERED_SIZE 16

/* FNV-1a. */
static guint64
mix (guint64 hash, gconstpointer data, gsize length)
{
  hash = hash != 0 ? hash : 0xcbf29ce484222325;
  for (gsize i = 0; i < length; i++)
    hash = (hash ^ ((const guint8 *) data)[i]) * 0x100000001b3;
  return hash;
}

void
nq_scene_add_identity (NqScene *scene, gconstpointer data, gsize length)
{
  scene->identity = mix (scene->identity, data, length);
}

guint64
nq_scene_identify (const NqScene *scene)
{
  const NqPosition *position = &scene->position;

  return scene->identity != 0
             ? mix (scene->identity, &position->size, sizeof position->size)
             : mix (0, position->queens, position->size * sizeof *position->queens);
}

void
nq_scene_mark (NqScene *scene, NqMark mark, NqSquare square)
{
  scene->marks[mark][square.row] |= nq_bit (square.column);
}

gboolean
nq_scene_has_mark (const NqScene *scene, NqMark mark, NqSquare square)
{
  return (scene->marks[mark][square.row] & nq_bit (square.column)) != 0;
}

void
nq_scene_add_line (NqScene *scene, NqLine line, NqSquare through, gboolean is_dotted)
{
  g_return_if_fail (scene->n_lines < NQ_MAX_LINES);
  scene->lines[scene->n_lines++] = (NqSceneLine){ line, through, is_dotted };
}

void
nq_scene_write_number (NqScene *scene, NqSquare square, int number)
{
  g_snprintf (scene->labels[square.row][square.column], sizeof scene->labels[0][0], "%d", number);
}

void
nq_scene_add_badge (NqScene *scene, NqSquare square, NqLine line, int number)
{
  if (scene->position.size > MAX_NUMBERED_SIZE)
    return;
  nq_scene_write_number (scene, square, number);
  nq_scene_mark (scene, NQ_MARK_BADGE + line, square);
}

void
nq_scene_show_all_rays (NqScene *scene)
{
  memcpy (scene->marks[NQ_MARK_RAYS], scene->position.queens, sizeof scene->position.queens);
}

void
nq_scene_show_puzzle (NqScene *scene, const NqPosition *puzzle)
{
  memcpy (scene->position.blocks, puzzle->blocks, sizeof puzzle->blocks);
  memcpy (scene->marks[NQ_MARK_GIVEN], puzzle->queens, sizeof puzzle->queens);
}

void
nq_scene_show_clashes (NqScene *scene)
{
  NqClash clashes[NQ_MAX_LINKS];

  scene->n_links = nq_clashes_find (&scene->position, clashes, NQ_MAX_LINKS);
  for (int i = 0; i < scene->n_links; i++)
    {
      scene->links[i] = (NqLink){ clashes[i].first, clashes[i].second };
      nq_scene_mark (scene, NQ_MARK_FAULT, clashes[i].first);
      nq_scene_mark (scene, NQ_MARK_FAULT, clashes[i].second);
    }
}

void
nq_scene_show_attacked (NqScene *scene)
{
  const NqPosition *position = &scene->position;

  NQ_FOR_EACH_SQUARE (queen, position->queens, position->size)
    for (int row = 0; row < position->size; row++)
      scene->marks[NQ_MARK_ATTACKED][row] |=
          (row == queen.row ? G_MAXUINT32 : nq_square_attacks_in_row (queen, row)) &
          nq_full_row (position->size) & ~position->queens[row];
}
