from contextlib import closing

from support.studio import LENS, Studio, camera_pose

from rapport.core.bodies import FACE_LIFTED, SMILE
from rapport.core.geometry import FloorPose
from rapport.sim.figure import Bearing, PersonPose, skeleton_of
from rapport.vision.watcher import Frame, Watcher


def test_a_grin_and_a_lifted_face_show_and_a_hanging_head_has_neither():
    person, camera = PersonPose(FloorPose(1.2, 0, 3.14)), camera_pose()
    with closing(Studio()) as studio, closing(Watcher()) as watcher:

        def signs(bearing):
            pictures = studio.render(skeleton_of(person, bearing), camera)
            (body,) = watcher.see_still(Frame(0.0, *pictures, LENS, camera))[0].bodies
            return {name for name in (SMILE, FACE_LIFTED) if body.landmark(name)}

        assert signs(Bearing(nod=-0.2, smile=1.3, mouth_open=0.8)) == {SMILE, FACE_LIFTED}
        assert signs(Bearing(nod=0.6, smile=-1)) == set()
