"""The link as a QR code."""

import segno


def squares(link: str) -> list[bytes]:
    """Its rows, with 1 for a dark square, inside the blank border that a camera needs."""
    return [bytes(row) for row in segno.make_qr(link, error="m").matrix_iter(border=3)]
