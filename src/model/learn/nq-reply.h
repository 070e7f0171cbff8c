/* How a question that waits for a square stands. */
#pragma once

typedef enum
{
  NQ_REPLY_NOT_ASKED,
  NQ_REPLY_AWAITED,
  NQ_REPLY_RIGHT,
  NQ_REPLY_WRONG,
} NqReply;
