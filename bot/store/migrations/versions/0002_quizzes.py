"""Quiz rounds, their questions and answers, and each person's review schedule."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _round_id() -> sa.Column[int]:
    parent = sa.ForeignKey("quiz_rounds.id", ondelete="CASCADE")
    return sa.Column("round_id", sa.BigInteger, parent, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "quiz_rounds",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("scope", sa.Text, nullable=False),
        sa.Column("user_id", sa.BigInteger, index=True),
        sa.Column("host_id", sa.BigInteger, index=True),
        sa.Column("guild_id", sa.BigInteger, index=True),
        sa.Column("updated_at", sa.DateTime, nullable=False, index=True),
    )
    op.create_table("quiz_papers", _round_id(), sa.Column("questions", sa.JSON, nullable=False))
    op.create_table(
        "quiz_answers",
        _round_id(),
        sa.Column("position", sa.SmallInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("choice", sa.SmallInteger, nullable=False),
    )
    op.create_table(
        "quiz_reviews",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("question", sa.Text, primary_key=True),
        sa.Column("missed", sa.Boolean, nullable=False),
        sa.Column("due", sa.DateTime, nullable=False),
        sa.Column("memory", sa.JSON, nullable=False),
    )
