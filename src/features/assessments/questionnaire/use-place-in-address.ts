import { useEffect, useEffectEvent } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType, useParams } from 'react-router-dom';
import { builderAddress, sectionAddress } from '#contract/rules/assessment-addresses';
import { useQuestionnaire } from './use-questionnaire';

/** Marks an address that only follows the machine, which may have moved on by the time that it shows. */
const FOLLOWING = { isFollowing: true };

/** A link opens its section, and the address follows when the answers lead on to another. */
export function usePlaceInAddress(): void {
  const { state, actor } = useQuestionnaire();
  const { assessmentId = '', sectionId } = useParams();
  const location = useLocation();
  const [navigate, navigationType] = [useNavigate(), useNavigationType()];

  const follow = useEffectEvent(() => {
    const base = builderAddress(assessmentId, 'questionnaire');
    // See `isLeaving`. Within the questionnaire, the address may well be ahead of the screen.
    if (!window.location.pathname.startsWith(base)) return;
    const shown = actor.getSnapshot().context.place?.sectionId;
    const address = shown ? sectionAddress(assessmentId, shown) : base;
    if (address !== window.location.pathname + window.location.search)
      void navigate(address, { replace: true, state: FOLLOWING });
  });
  const open = useEffectEvent(() => {
    if (navigationType !== NavigationType.Pop && (location.state as Partial<typeof FOLLOWING> | null)?.isFollowing)
      return;
    const key = new URLSearchParams(location.search).get('question');
    actor.send({ type: 'open', place: sectionId ? { sectionId, key } : null });
    follow();
  });

  useEffect(() => open(), [location]);
  useEffect(() => follow(), [state.context.place?.sectionId]);
  useEffect(() => () => actor.send({ type: 'flush' }), [actor]);
}
