"""Matches, documents and attempts."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "matches",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("level", sa.Text),
        sa.Column("start", sa.Text, nullable=False),
        sa.Column("first_id", sa.BigInteger, index=True),
        sa.Column("second_id", sa.BigInteger, index=True),
        sa.Column("host", sa.SmallInteger, nullable=False),
        sa.Column("seed", sa.BigInteger, nullable=False),
        sa.Column("moves", sa.JSON, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("winner", sa.SmallInteger),
        sa.Column("recorded", sa.Boolean, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("guild_id", sa.BigInteger, index=True),
        sa.Column("updated_at", sa.DateTime, nullable=False),
        sa.Column("touched_by", sa.BigInteger, nullable=False),
        sa.Index("ix_matches_latest", "channel_id", "touched_by"),
    )
    op.create_table(
        "documents",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("guild_id", sa.BigInteger, index=True),
        sa.Column("created_at", sa.DateTime, nullable=False, index=True),
    )
    op.create_table(
        "attempts",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("item", sa.Text, primary_key=True),
        sa.Column("topic", sa.Text, nullable=False),
        sa.Column("correct", sa.Boolean, nullable=False),
        sa.Column("guild_id", sa.BigInteger, index=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
